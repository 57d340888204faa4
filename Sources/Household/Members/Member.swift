import SQLite

/// A person in a household, or a program that acts in it.
package struct Member: StoredRow {
    static let type = "member"
    static let table: SQL = "member"
    static let columns: SQL = "id, name"

    let id: ID<Member>
    let name: String

    init(_ row: inout Row) throws {
        id = try row.next()
        name = try row.next()
    }
}

/// Adds a member, or renames one.
struct NameMember: Change {
    static let kind = "nameMember"
    let id: ID<Member>
    let name: String

    func perform(in transaction: Transaction) throws -> Outcome {
        let name = try Limit.text(name, "A name", atMost: Limit.nameCharacters)
        try transaction.database.execute(
            "REPLACE INTO member VALUES (\(transaction.household), \(id), \(transaction.version), \(name))")
        return .applied
    }
}
