import Foundation
import SQLite
import TestSupport
import Testing

/// How commits reach the write-ahead log, and leave it.
struct LogTests {
    let folder: ScratchFolder

    init() throws {
        folder = try ScratchFolder()
    }

    func open(in folder: ScratchFolder) throws -> Database {
        try Database(
            path: folder.path + "/test.sqlite", migrations: Migrations(["CREATE TABLE page (job, filling)"]))
    }

    func store(pages: Int, as job: Int, in database: Database) async throws {
        try await database.write {
            for _ in 1...pages { try $0.execute("INSERT INTO page VALUES (\(job), randomblob(4000))") }
        }
    }

    func jobs(in database: Database) throws -> [String] {
        try database.read {
            try $0.fetchAll(String.self, "SELECT job || ':' || count(*) FROM page GROUP BY job")
        }
    }

    @Test func aCommitThatFailsPartWayLeavesNothingToSpoilAnothersCommit() async throws {
        for writes in 0... {
            let folder = try ScratchFolder()
            let disk = try #require(FaultyDisk(folder: folder.path))
            let (server, command) = try (open(in: folder), open(in: folder))
            disk.fail(afterWrites: writes, .once, with: ENOSPC)
            let isStored = (try? await store(pages: 100, as: 1, in: server)) != nil
            let failures = disk.mend()
            try await store(pages: 100, as: 2, in: command)
            try await store(pages: 3, as: 3, in: server)
            #expect(try jobs(in: command) == (failures == 0 ? ["1:100"] : []) + ["2:100", "3:3"])
            try DatabaseFile(path: folder.path + "/test.sqlite").checkIntegrity()
            withExtendedLifetime(folder) {}
            // Left to itself, SQLite would take over 200.
            if isStored { return #expect((4...20).contains(writes)) }
        }
    }

    /// With a small cache, pages go to the log before the commit, and are written over there.
    @Test(arguments: [2000, 10])
    func theLogAloneHoldsAllThatWasAnswered(cachedPages: Int) async throws {
        let (database, crashed) = try (open(in: folder), ScratchFolder())
        let sizes = [1, 29, 30, 31, 100]
        for pages in sizes {
            try await database.write {
                try $0.execute(SQL(stringLiteral: "PRAGMA cache_size = \(cachedPages)"))
                for _ in 1...pages { try $0.execute("INSERT INTO page VALUES (0, randomblob(4000))") }
                try $0.execute("UPDATE page SET job = \(pages) WHERE job = 0")
            }
        }
        for name in ["/test.sqlite", "/test.sqlite-wal"] {
            try FileManager.default.copyItem(atPath: folder.path + name, toPath: crashed.path + name)
        }
        #expect(try jobs(in: open(in: crashed)) == sizes.map { "\($0):\($0)" })
        withExtendedLifetime((database, crashed)) {}
    }

    @Test func theLogStaysShort() async throws {
        let database = try open(in: folder)
        for job in 1...30 { try await store(pages: 200, as: job, in: database) }
        let log = try FileManager.default.attributesOfItem(atPath: folder.path + "/test.sqlite-wal")
        #expect(try #require(log[.size] as? Int) < 6_000_000)
        #expect(try jobs(in: database).count == 30)
    }
}
