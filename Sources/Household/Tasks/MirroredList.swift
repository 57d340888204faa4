import Crypto
import LarderCore
import SQLite

/// One list of a mirror, and its history. The counter goes up by one for each change to a task.
struct MirroredList {
    /// How many changes back its tokens, tombstones and earlier versions reach.
    static let history = 5000

    let records: Records
    /// Its row, which its tasks point to.
    let key: Int
    let id: ID<ShoppingList>
    /// The oldest that shows it. Its route gives the order, and learns from the ticks.
    let store: ID<Store>
    let name: String
    let counter: Int
    /// Random, so that the same counter in another list or a restored database is another token.
    let tag: String

    var token: String { "\(counter)-\(tag)" }
    private var database: Connection { records.database }

    static func newTag() -> String { Crypto.randomBytes(6).hex }

    func shown(to device: Device) throws -> TaskList {
        let style: (color: String?, order: Int?)? = try database.fetchOne(
            "SELECT color, rank FROM task_style WHERE device = \(device.id) AND list = \(id)"
        ) { try ($0.next(), $0.next()) }
        return TaskList(id: id, name: name, token: token, color: style?.color, order: style?.order)
    }

    func resources(where condition: SQL, withText: Bool) throws -> [TaskResource] {
        let text: SQL = withText ? "text" : "''"
        return try database.fetchAll(
            "SELECT name, uid, etag, completed, \(text) FROM task WHERE list = \(key) AND \(condition)"
        ) {
            try TaskResource(
                name: $0.next(), uid: $0.next(), etag: $0.next(), isCompleted: $0.next(Int.self) == 1,
                text: $0.next())
        }
    }

    /// For a token that it had before.
    func counter(of token: String) throws -> Int {
        let parts = token.split(separator: "-", maxSplits: 1)
        guard parts.count == 2, let counter = Int(parts[0]),
            try database.fetchOne(
                String.self, "SELECT tag FROM task_token WHERE list = \(key) AND counter = \(counter)")
                == String(parts[1])
        else { throw Problem.staleTaskToken }
        return counter
    }

    func namesRemoved(after counter: Int) throws -> [String] {
        try database.fetchAll(
            String.self,
            """
            SELECT DISTINCT name FROM past_task past INDEXED BY past_task_by_end WHERE list = \(key) AND ended > \(counter)
                AND NOT EXISTS (SELECT 1 FROM task WHERE list = \(key) AND name = past.name)
            """)
    }

    /// The counter when the device last fetched texts from it.
    func fetched(by device: Device) throws -> Int? {
        try database.fetchOne(
            Int.self, "SELECT counter FROM task_fetch WHERE list = \(key) AND device = \(device.id)")
    }

    /// Gives it a new token, and forgets what has dropped out of its history.
    func advance(to next: Int) throws {
        try database.execute("INSERT INTO task_token VALUES (\(key), \(counter), \(tag))")
        try database.execute(
            "UPDATE task_list SET counter = \(next), tag = \(Self.newTag()) WHERE id = \(key)")
        let oldest = next - Self.history
        guard oldest > 0 else { return }
        try database.execute("DELETE FROM task_token WHERE list = \(key) AND counter < \(oldest)")
        let needs = try database.fetchAll(
            ID<Need>.self, "DELETE FROM past_task WHERE list = \(key) AND ended <= \(oldest) RETURNING need")
        for need in Set(needs) { try forgetIfGone(need) }
    }

    private func forgetIfGone(_ need: ID<Need>) throws {
        let household = records.household
        let lists: SQL = """
            SELECT task_list.id FROM task_mirror JOIN task_list ON mirror = task_mirror.id WHERE household = \(household)
            """
        let remains: SQL = """
            SELECT 1 FROM need WHERE household = \(household) AND id = \(need) AND \(Need.isOpen)
            UNION ALL SELECT 1 FROM task INDEXED BY task_by_need WHERE need = \(need) AND list IN (\(lists))
            UNION ALL SELECT 1 FROM past_task INDEXED BY past_task_by_need WHERE need = \(need) AND list IN (\(lists))
            LIMIT 1
            """
        guard try database.fetchOne(Int.self, remains) == nil else { return }
        try database.execute("DELETE FROM client_task WHERE household = \(household) AND id = \(need)")
        try database.execute(
            """
            DELETE FROM sent_task WHERE need = \(need) AND device IN (SELECT id FROM device WHERE household = \(household))
            """)
    }
}
