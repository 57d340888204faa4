import Foundation
import SQLite
import TestSupport
import Testing

/// Fails the first write to the disk, then the second, and so on, until a run meets no failure.
struct FailedWriteTests {
    let first = "CREATE TABLE part (job INTEGER, filling BLOB); CREATE INDEX by_job ON part (job)"

    /// Three rows, which are more than the cache holds, so that some reach the disk before the commit.
    static func store(_ job: Int, in database: Database) async -> Int? {
        do {
            try await database.write {
                try $0.execute("PRAGMA cache_size = 2")
                for _ in 1...3 { try $0.execute("INSERT INTO part VALUES (\(job), randomblob(4000))") }
            }
            return job
        } catch {
            #expect([.diskFull, .inaccessible].contains((error as? DatabaseError)?.kind))
            return nil
        }
    }

    func parts(in database: Database) throws -> [Int] {
        try database.read { try $0.fetchAll(Int.self, "SELECT job FROM part ORDER BY job") }
    }

    @Test(arguments: FaultyDisk.Fault.allCases, [ENOSPC, EIO])
    func exactlyWhatWasAcknowledgedIsStored(fault: FaultyDisk.Fault, code: Int32) async throws {
        for writes in 0... {
            let folder = try ScratchFolder()
            let (path, disk) = (folder.path + "/test.sqlite", try #require(FaultyDisk(folder: folder.path)))
            let database = try Database(path: path, migrations: Migrations([first]))
            disk.fail(afterWrites: writes, fault, with: code)
            async let (one, two, three) = (
                Self.store(1, in: database), Self.store(2, in: database), Self.store(3, in: database)
            )
            let expected = await [one, two, three].compactMap { $0 }.flatMap { [$0, $0, $0] }
            #expect(try parts(in: database) == expected)
            // Closing folds the log into the file, and those writes fail in their turn.
            database.close()
            let failures = disk.mend()

            let reopened = try Database(path: path, migrations: Migrations([first]))
            #expect(await Self.store(4, in: reopened) == 4)
            #expect(try parts(in: reopened) == expected + [4, 4, 4], "after \(writes) writes")
            try DatabaseFile(path: path).checkIntegrity()
            reopened.close()
            withExtendedLifetime(folder) {}
            if failures == 0 { return #expect(writes > 20) }
        }
    }

    @Test(arguments: FaultyDisk.Fault.allCases)
    func aMigrationHappensWholeOrNotAtAll(fault: FaultyDisk.Fault) throws {
        let migrations = Migrations([first, "INSERT INTO part (job) VALUES (1); CREATE TABLE more (a)"])
        for writes in 0... {
            let folder = try ScratchFolder()
            let (path, disk) = (folder.path + "/test.sqlite", try #require(FaultyDisk(folder: folder.path)))
            disk.fail(afterWrites: writes, fault, with: ENOSPC)
            try? Database(path: path, migrations: migrations).close()
            let failures = disk.mend()
            #expect(try parts(in: Database(path: path, migrations: migrations)) == [1])
            try DatabaseFile(path: path).checkIntegrity()
            withExtendedLifetime(folder) {}
            if failures == 0 { return #expect(writes > 10) }
        }
    }
}
