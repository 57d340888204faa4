import LarderCore

/// The body of `POST /api/sync`.
package struct SyncRequest: Decodable, Sendable {
    let cursor: String?
    let changes: [QueuedChange]?
}

package struct SyncResponse: Encodable, Sendable {
    let cursor: String
    let reset: Bool
    let more: Bool
    let member: ID<Member>
    let results: [ChangeResult]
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
    /// The log does not hold its cursor, so it has seen a history that this database has not.
    case lost

    init(cursor text: String?, in records: Records) throws {
        guard let text else {
            self = .new
            return
        }
        if let cursor = Cursor(text), try records.holds(cursor.mark) {
            self = .known(cursor)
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
        // The log only grows while the server runs, so the standing holds for the whole call.
        let standing = try read(as: device) { try Standing(cursor: request.cursor, in: $0) }
        var results: [ChangeResult] = []
        if !changes.isEmpty && !standing.needsReset {
            results = try await write(as: device) { try changes.map($0.apply) }
        }
        let page = try read(as: device) { try $0.page(after: standing.cursor) }
        return SyncResponse(
            cursor: page.cursor.description, reset: standing.needsReset, more: !page.cursor.behind.isEmpty,
            member: device.member, results: results, rows: page.rows.map(TypedRow.init))
    }
}
