import Foundation
import SQLite
import TestSupport
import Testing

struct DatabaseTests {
    struct Refused: Error {}

    let folder: ScratchFolder
    let first = "CREATE TABLE note (text TEXT)"

    init() throws {
        folder = try ScratchFolder()
    }

    func open(_ scripts: String...) throws -> Database {
        try Database(path: folder.path + "/test.sqlite", migrations: Migrations(scripts))
    }

    func notes(in database: Database) throws -> [String] {
        try database.read { try $0.fetchAll(String.self, "SELECT text FROM note ORDER BY text") }
    }

    @Test func commitsAreSyncedToDisk() async throws {
        let (journal, synchronous) = try await open(first).write {
            try ($0.fetchOne(String.self, "PRAGMA journal_mode"), $0.fetchOne(Int.self, "PRAGMA synchronous"))
        }
        #expect(journal == "wal")
        #expect(synchronous == 2)
    }

    @Test(arguments: ["", "'); DROP TABLE note; --", "a\u{0}b", "Сметана 🥛"])
    func textComesBackAsItWent(text: String) async throws {
        let database = try open(first)
        _ = try await database.write { try $0.execute("INSERT INTO note VALUES (\(text))") }
        #expect(try notes(in: database) == [text])
    }

    @Test func aWriteThatThrowsTakesNoOtherOfItsGroupWithIt() async throws {
        let database = try open(first)
        await withTaskGroup { group in
            for number in 100..<300 {
                group.addTask {
                    try? await database.write {
                        try $0.execute("INSERT INTO note VALUES (\(number))")
                        if number.isMultiple(of: 3) { throw Refused() }
                    }
                }
            }
        }
        #expect(try notes(in: database) == (100..<300).filter { !$0.isMultiple(of: 3) }.map(String.init))
    }

    @Test func aSavepointUndoesMoreThanFitsInMemory() async throws {
        let database = try open(first)
        let text = String(repeating: "a", count: 3000)
        try await database.write { connection in
            for _ in 1...1000 { try connection.execute("INSERT INTO note VALUES (\(text))") }
            #expect(throws: Refused.self) {
                try connection.savepoint {
                    try connection.execute("UPDATE note SET text = upper(text)")
                    throw Refused()
                }
            }
        }
        #expect(try notes(in: database) == Array(repeating: text, count: 1000))
    }

    @Test func aReaderSeesNothingThatIsNotCommitted() async throws {
        let database = try open(first)
        let seen = try await database.write {
            try $0.execute("INSERT INTO note VALUES ('a')")
            return try notes(in: database)
        }
        #expect(seen.isEmpty)
        #expect(try notes(in: database) == ["a"])
    }

    @Test func migrationsRunOnceAndAFailedOneLeavesNoTrace() throws {
        let second = "INSERT INTO note VALUES ('b')"
        #expect(throws: DatabaseError.self) { try open(first, second + "; NONSENSE") }
        try open(first, second).close()
        #expect(try notes(in: open(first, second)) == ["b"])
        #expect(throws: Migrations.TooNew.self) { try open(first) }
    }

    @Test func onlyAnotherConnectionsWritesCountAsOutside() async throws {
        let (database, other) = try (open(first), open(first))
        let before = try await database.outsideWrites()
        _ = try await database.write { try $0.execute("INSERT INTO note VALUES ('a')") }
        #expect(try await database.outsideWrites() == before)
        _ = try await other.write { try $0.execute("INSERT INTO note VALUES ('b')") }
        #expect(try await database.outsideWrites() != before)
    }
}
