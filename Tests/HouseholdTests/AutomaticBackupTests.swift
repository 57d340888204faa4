import Foundation
import LarderCore
import SQLite
import TestSupport
import Testing

@testable import Household

struct AutomaticBackupTests {
    let folder: ScratchFolder
    let data: DataFolder
    let start = Date(timeIntervalSince1970: 1_800_000_000)

    init() throws {
        folder = try ScratchFolder()
        data = DataFolder(path: folder.path)
    }

    func day(_ number: Int) -> BackupDay { BackupDay(start + Double(number) * 86_400) }

    func rotate(through numbers: some Sequence<Int>, from start: [BackupDay] = [], bytes: Int = 1)
        -> [BackupDay]
    {
        numbers.map(day).reduce(start) { days, today in
            let surplus = today.surplus(among: days + [today], bytes: bytes)
            return (days + [today]).filter { !surplus.contains($0) }
        }
    }

    func backups(of home: TestHome) throws -> [String] {
        try Disk.names(in: home.folder.path + "/backups")
    }

    @Test func rotationKeepsDaysWeeksAndMonths() {
        let kept = rotate(through: 0...500).map(\.text)
        let recent = (494...500).map { day($0).text }
        let older = ["2027-12-31", "2028-01-31", "2028-02-29", "2028-03-31", "2028-04-30"]
        #expect(Set(kept).isSuperset(of: recent + older + ["2028-05-14", "2028-05-21"]))
        #expect(kept.count <= 17)
    }

    @Test func largeBackupsThinOutToFourThatStillReachBack() {
        let (full, large) = (rotate(through: 0...470), BackupDay.largeBackup + 1)
        #expect(rotate(through: [471], from: full, bytes: large).count == full.count - 1)
        let kept = rotate(through: 471...502, from: full, bytes: large).map(\.text)
        #expect(kept == ["2028-04-30", "2028-05-28", "2028-05-30", "2028-05-31"])
    }

    @Test(arguments: [-20_000, -400, 1_000, 20_000])
    func aClockThatJumpsThinsNothingOut(to number: Int) {
        let before = rotate(through: 0...300)
        let after = rotate(through: [number], from: before)
        #expect(after.count >= before.count)
        #expect(after.contains(before[0]) && after.contains(day(300)))
    }

    @Test func oneIsMadeADayAndOnlyItsOwnAreDeleted() async throws {
        let home = try await TestHome()
        try await home.households.backUpIfDue()
        try await home.households.backUpIfDue()
        #expect(try backups(of: home) == ["daily-2027-01-15.tar.gz"])

        let (byHand, other) = (day(-1).fileName, day(-2).fileName)
        try DataFolder(path: home.folder.path).backUp(to: home.folder.path + "/backups/" + byHand)
        try OpenFile(creating: home.folder.path + "/backups/" + other).write(Data("mine".utf8))
        for _ in 1...8 {
            home.clock.advance(minutes: 24 * 60)
            try await home.households.backUpIfDue()
        }
        #expect(try backups(of: home) == [other, byHand] + (2...8).map { day($0).fileName })
    }

    @Test func aFailureDeletesNothingIsToldOnceAndIsTriedAgain() async throws {
        let home = try await TestHome()
        try await home.households.backUpIfDue()
        let unreadable = home.folder.path + "/loop"
        symlink(unreadable, unreadable)
        home.clock.advance(minutes: 400 * 24 * 60)
        await #expect(throws: Problem.self) { try await home.households.backUpIfDue() }
        try await home.households.backUpIfDue()
        #expect(try backups(of: home) == [day(0).fileName])
        unlink(unreadable)
        try await home.households.backUpIfDue()
        #expect(try backups(of: home) == [day(0).fileName, day(400).fileName])
    }

    @Test func aMigrationRunsOnlyAfterABackup() throws {
        let (old, new) = (Migrations(["CREATE TABLE invite (b)"]), Migrations(["", "DROP TABLE invite"]))
        func version(in folder: DataFolder) throws -> Int {
            try DatabaseFile(path: folder.databasePath).version(among: new)
        }
        try data.openDatabase(migrations: old, now: start).database.close()
        #expect(!Disk.exists(data.path(of: .backups)))

        _ = try OpenFile(creating: data.path(of: .backups))
        let problem = #expect(throws: Problem.self) { try data.openDatabase(migrations: new, now: start) }
        #expect(problem?.code == "backup_before_upgrade_failed")
        #expect(try version(in: data) == 1)

        Disk.discard(data.path(of: .backups))
        try data.openDatabase(migrations: new, now: start).database.close()
        #expect(try version(in: data) == 2)
        _ = try data.restore(from: data.path(of: .backups) + "/before-upgrade-2027-01-15-schema-1.tar.gz")
        #expect(try version(in: data) == 1)
    }
}
