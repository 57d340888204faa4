import LarderCore
import SQLite

let memberChanges: [any Change.Type] = [EditMember.self]

/// A person in a household, or a program that a command let in.
package struct Member: StoredRow {
    enum State: String, Encodable, Storable {
        case active
        /// Without a device here any more. The name stays on what they added.
        case former
    }

    static let type = "member"
    static let table: SQL = "member"
    static let columns: SQL = "id, name, state, own_route_version IS NOT NULL"

    package let id: ID<Member>
    package let name: String
    let state: State
    package let ownRoute: Bool

    init(_ row: inout Row) throws {
        id = try row.next()
        name = try row.next()
        state = try row.next()
        ownRoute = try row.next(Int.self) == 1
    }
}

extension Records {
    package func member(using device: Device) throws -> Member {
        guard let member = try fetch(device.member) else { throw Problem.unauthorized }
        return member
    }

    package func activeMembers() throws -> [Member] {
        try fetchAll(Member.self, where: "state = \(Member.State.active) ORDER BY name COLLATE NOCASE, id")
    }
}

/// Adds a member, or renames one.
struct NameMember: Change {
    static let kind = "nameMember"
    let id: ID<Member>
    let name: String

    func perform(in transaction: Transaction) throws -> Outcome {
        let name = try Limit.text(name, "A name", atMost: Limit.nameCharacters)
        transaction.noteReplaced(
            "name", of: id, was: try transaction.records.fetch(id)?.name ?? name, is: name)
        try transaction.database.execute(
            """
            INSERT INTO member VALUES (\(transaction.household), \(id), \(transaction.version), \(name), \(Member.State.active), NULL)
            ON CONFLICT DO UPDATE SET version = excluded.version, name = excluded.name
            """)
        return .applied
    }
}

package struct EditMember: Change {
    package static let kind = "editMember"
    let id: ID<Member>
    let name: String?
    let ownRoute: Bool?

    package init(id: ID<Member>, name: String?, ownRoute: Bool?) {
        self.id = id
        self.name = name
        self.ownRoute = ownRoute
    }

    package func perform(in transaction: Transaction) throws -> Outcome {
        guard id == transaction.device?.member else {
            throw Problem(
                .forbidden, code: "not_you", cause: "Members can change only their own name and route.",
                remedy: "Make the change on one of that member's devices.")
        }
        if let name { _ = try NameMember(id: id, name: name).perform(in: transaction) }
        if let ownRoute { try transaction.setOwnRoute(ownRoute, for: id) }
        return .applied
    }
}

extension Transaction {
    func setOwnRoute(_ isOwn: Bool, for member: ID<Member>) throws {
        guard try records.fetch(member)?.ownRoute != isOwn else { return }
        try database.execute(
            """
            UPDATE member SET version = \(version), own_route_version = \(isOwn ? version : nil)
            WHERE household = \(household) AND id = \(member)
            """)
        for store in try records.fetchAll(Store.self, where: "true") {
            let route = RouteID(store: store.id, owner: member)
            try forget(route)
            if isOwn && store.state == .open { try publish(route) }
        }
    }
}

/// The server's own change, after devices have come or gone: a member is active while they have one here.
struct CountMembers: Change {
    static let kind = "countMembers"

    func perform(in transaction: Transaction) throws -> Outcome {
        let state: SQL = """
            iif(id IN (SELECT member FROM device WHERE household = \(transaction.household)),
                \(Member.State.active), \(Member.State.former))
            """
        try transaction.database.execute(
            """
            UPDATE member SET version = \(transaction.version), state = \(state)
            WHERE household = \(transaction.household) AND state != \(state)
            """)
        return .applied
    }
}
