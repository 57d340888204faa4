import LarderCore

/// Something that happens to a household. Its stored properties are its arguments in `docs/sync.md`.
package protocol Change: Codable, Sendable {
    /// Its name in outboxes and in the log. A shipped kind never changes its meaning.
    static var kind: String { get }

    /// Only `Transaction.apply` calls this. Throwing a `Problem` rejects the change and undoes its writes.
    func perform(in transaction: Transaction) throws -> Outcome

    /// What the log keeps of it: all of it, unless it says otherwise.
    func arguments() throws -> String
}

extension Change {
    package func arguments() throws -> String {
        try JSON.text(self)
    }
}

package typealias ChangeID = ID<any Change>

/// What phones may send.
let phoneChanges: [String: any Change.Type] = {
    let kinds =
        listChanges + itemChanges + storeChanges + routeChanges + suggestionChanges + priceChanges
        + memberChanges + recipeChanges + pantryChanges + planChanges + barcodeChanges
    return Dictionary(kinds.map { ($0.kind, $0) }) { first, _ in first }
}()

package enum Outcome: Sendable {
    case applied
    /// Part of it was left out, because someone else had changed what it names.
    case yielded(Problem)
    case rejected(Problem)
}

/// What became of a change, as the log keeps it and the phone is told.
package struct ChangeResult: Codable, Sendable {
    package enum Status: String, Codable, Sendable { case applied, yielded, rejected }

    package let id: ChangeID
    package let status: Status
    package let problem: Problem?

    init(id: ChangeID, _ outcome: Outcome) {
        self.id = id
        switch outcome {
        case .applied: (status, problem) = (.applied, nil)
        case .yielded(let reason): (status, problem) = (.yielded, reason)
        case .rejected(let reason): (status, problem) = (.rejected, reason)
        }
    }

    /// Nearly all are applied, and an id needs no escapes.
    func json() throws -> String {
        status == .applied ? #"{"id":"\#(id.rawValue)","status":"applied"}"# : try JSON.text(self)
    }
}

/// A change as a phone sent it. One that cannot be read is rejected alone, and spoils no other.
package struct QueuedChange: Decodable, Sendable {
    let id: ChangeID
    let kind: String
    let change: Result<any Change, Problem>

    private enum CodingKeys: CodingKey { case id, kind, args }

    package init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        id = try fields.decode(ChangeID.self, forKey: .id)
        kind = String(((try? fields.decode(String.self, forKey: .kind)) ?? "").unicodeScalars.prefix(64))
        guard let type = phoneChanges[kind] else {
            change = .failure(
                Problem(
                    code: "unknown_change", cause: "This server does not know the change \"\(kind)\".",
                    remedy: "Update the server, and retry."))
            return
        }
        change = Result { try type.init(from: fields.superDecoder(forKey: .args)) }.mapError(
            JSON.problem(from:))
    }
}
