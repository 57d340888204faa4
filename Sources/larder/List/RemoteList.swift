import Household
import LarderCore

struct RemoteStore: Decodable {
    let id: ID<Store>
    let name: String
}

/// A line as the JSON API gives it, which is also what `--json` prints.
struct RemoteLine: Codable {
    struct Purpose: Codable {
        let id: String
        let title: String
    }

    let id: ID<Need>
    let name: String
    @Nullable var amount: String?
    @Nullable var note: String?
    let category: String
    let checked: Bool
    let price: Int?
    let recipes: [Purpose]?

    /// "Apples (2 lb; for the pie)".
    var title: String {
        let details = [amount, note].compactMap(\.self).joined(separator: "; ")
        return (details.isEmpty ? name : "\(name) (\(details))").harmless
    }
}

extension Console {
    static func output(_ lines: [RemoteLine], asJSON: Bool) throws {
        let texts = try lines.map {
            asJSON ? try JSON.harmlessText($0) : "[\($0.checked ? "x" : " ")] \($0.title)"
        }
        if !texts.isEmpty { try output(texts.joined(separator: "\n")) }
    }
}

extension RemoteServer {
    private struct Stores: Decodable { let stores: [RemoteStore] }
    private struct Lines: Decodable { let lines: [RemoteLine] }

    func stores() async throws -> [RemoteStore] {
        try await (get("stores") as Stores).stores
    }

    /// In walking order.
    func lines(in store: RemoteStore) async throws -> [RemoteLine] {
        try await (get("stores/\(store.id.rawValue)/list") as Lines).lines
    }

    /// All of them or none. It gives the lines that were added or changed.
    func add(_ texts: [String], note: String?, to store: RemoteStore) async throws -> [RemoteLine] {
        let body = ["text": texts.joined(separator: "\n"), "note": note].compactMapValues(\.self)
        return try await (write("POST", "stores/\(store.id.rawValue)/list", body) as Lines).lines
    }

    func set(_ line: RemoteLine, checked: Bool, in store: RemoteStore) async throws -> RemoteLine {
        try await write(
            "PUT", "stores/\(store.id.rawValue)/list/\(line.id.rawValue)/checked", ["checked": checked])
    }
}

extension [RemoteStore] {
    /// By its name or id. The first, without either.
    func one(named name: String?) throws(Problem) -> RemoteStore {
        if let store = first(where: { name == nil || $0.id.rawValue == name }) { return store }
        let found = NameSearch(name ?? "").closest(among: self, by: \.name)
        if found.count == 1 { return found[0] }
        let choices = found.isEmpty ? map(\.name) : found.map { "\($0.name) (\($0.id.rawValue))" }
        throw Problem(
            code: Problem.unknownStore.code,
            cause: "\(found.isEmpty ? "No" : "More than one") store is called “\(name ?? "")”.",
            remedy: "Give --store one of: \(choices.joined(separator: ", "))."
        ).harmless
    }
}
