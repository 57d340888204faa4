import LarderCore

/// The body of `POST /api/sync`.
package struct SyncRequest: Decodable, Sendable {
    let cursor: String?
    let changes: [QueuedChange]?
    /// Whose outbox this is.
    let member: ID<Member>?
    /// Changes that the phone wants to know the log still has.
    let journal: [ChangeID]?
    let snapshot: Bool?
    /// The browser's own, for a household that has none.
    let timeZone: String?
}

package struct SyncResponse: Encodable, Sendable {
    let cursor: String
    let reset: Bool
    let more: Bool
    let member: ID<Member>
    let results: [ChangeResult]
    let missing: [ChangeID]?
    let rows: [TypedRow]
}

/// A row with its `type` beside its fields.
struct TypedRow: Encodable, Sendable {
    let row: any SyncedRow

    private enum CodingKeys: CodingKey { case type }

    func encode(to encoder: any Encoder) throws {
        try row.encode(to: encoder)
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(type(of: row).type, forKey: .type)
    }
}

/// Where a phone stands, going by the cursor that it sent.
private enum Standing {
    case new
    case known(Cursor)
    /// The log does not hold its cursor, so it has seen a history that this database has not; or its
    /// outbox is another member's.
    case lost

    init(_ request: SyncRequest, in records: Records) throws {
        if let member = request.member, member != records.viewer {
            self = .lost
        } else if request.cursor == nil {
            self = .new
        } else if let cursor = request.cursor.flatMap(Cursor.init), try records.holds(cursor.mark) {
            self = .known(request.snapshot == true ? cursor.rewound : cursor)
        } else {
            self = .lost
        }
    }

    var cursor: Cursor? {
        if case .known(let cursor) = self { cursor } else { nil }
    }

    var needsReset: Bool {
        if case .lost = self { true } else { false }
    }
}

extension Households {
    /// Applies a phone's changes in order, and gives it the next page of what it lacks.
    package func sync(_ request: SyncRequest, as device: Device) async throws -> SyncResponse {
        let changes = request.changes ?? []
        guard changes.count <= Limit.changesInBatch else { throw Problem.batchTooLarge }
        guard request.journal?.count ?? 0 <= Limit.journalIDs else {
            throw Problem(
                .tooLarge, code: "batch_too_large",
                cause: "One request can ask about at most \(Limit.written(Limit.journalIDs)) changes.",
                remedy: "Ask in several requests.")
        }
        // The log only grows while the server runs, so the standing holds for the whole call.
        let (standing, newZone) = try read(as: device) {
            try (Standing(request, in: $0), $0.adopting(zone: request.timeZone))
        }
        // The browser offers it again with each sync, so a failure here need not fail this one.
        if newZone != nil { try? await write(as: device) { try $0.adopt(zone: request.timeZone) } }
        var results: [ChangeResult] = []
        if !changes.isEmpty && !standing.needsReset {
            // Behind other changes, it would be learned without their ticks, and so in vain.
            let finish = (try? changes[0].change.get()) as? FinishTrip
            let ahead = await learnAhead(tripOf: device, in: finish?.store)
            results = try await write(as: device) {
                $0.learnedAhead = ahead
                return try changes.map($0.apply)
            }
        }
        let (page, missing) = try read(as: device) { records in
            try (
                records.page(after: standing.cursor),
                request.journal?.filter(records.lacksEffect)
            )
        }
        return SyncResponse(
            cursor: page.cursor.description, reset: standing.needsReset, more: !page.cursor.behind.isEmpty,
            member: device.member, results: results, missing: missing, rows: page.rows.map(TypedRow.init))
    }
}
