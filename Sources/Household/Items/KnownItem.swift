import Crypto
import LarderCore
import SQLite

extension Category: Storable {}

/// A thing that the household has asked for at some time.
package struct KnownItem: StoredRow {
    static let type = "item"
    static let table: SQL = "item"
    static let columns: SQL = "id, name, category"

    let id: ID<KnownItem>
    /// As it was first written.
    let name: String
    let category: Category

    private enum CodingKeys: CodingKey { case id, name, category, spellings }

    package func encode(to encoder: any Encoder) throws {
        var fields = encoder.container(keyedBy: CodingKeys.self)
        try fields.encode(id, forKey: .id)
        try fields.encode(name, forKey: .name)
        try fields.encode(category, forKey: .category)
        try fields.encode(Plural.spellings(of: name), forKey: .spellings)
    }
}

extension KnownItem {
    init(_ row: inout Row) throws {
        try self.init(id: row.next(), name: row.next(), category: row.next())
    }
}

extension Transaction {
    /// The item that a name stands for. A new one is given its place in every store.
    func item(named name: String) throws -> ID<KnownItem> {
        let item = Item(named: name)
        let alias: SQL = "SELECT item FROM alias WHERE household = \(household) AND id = \(item.key)"
        if let known = try database.fetchOne(ID<KnownItem>.self, alias) { return known }
        // Made from the first name, so that two households' milk is one item when they merge.
        let id = ID<KnownItem>(bytes: Crypto.sha256(item.key))
        try database.execute("INSERT INTO alias VALUES (\(household), \(item.key), \(id))")
        try database.execute(
            "INSERT OR IGNORE INTO item VALUES (\(household), \(id), \(version), \(name), \(item.category))")
        for store in try records.openStores() {
            for each in try records.routes(in: store.id) {
                try setPlace(of: id, on: each, to: route(each).position(of: item))
            }
        }
        return id
    }
}
