import Foundation
import Testing

@testable import Household

/// Runs the targets without libFuzzer, on their seeds and on every input that once found a fault.
struct ReplayTests {
    private static let root = URL(fileURLWithPath: #filePath + "/../../..").standardized

    private static func paths(in folder: String) -> [String] {
        let below = FileManager.default.subpaths(atPath: root.path + "/" + folder) ?? []
        return below.filter { $0.contains("/") }.sorted().map { folder + "/" + $0 }
    }

    /// A path is `Seeds/TARGET/NAME` or `Findings/TARGET/NAME`.
    private func replay(_ path: String) async throws -> Reach {
        let target = try #require(FuzzTarget(rawValue: path.components(separatedBy: "/")[1]))
        return try await target.run(Data(contentsOf: Self.root.appending(path: path)), in: Kitchen())
    }

    @Test(arguments: FuzzTarget.allCases)
    func everyTargetHasSeeds(target: FuzzTarget) {
        #expect(Self.paths(in: "Seeds").contains { $0.hasPrefix("Seeds/\(target)/") })
    }

    @Test(arguments: paths(in: "Seeds"))
    func aSeedIsReadAndBreaksNoRule(path: String) async throws {
        #expect(try await replay(path) == .read)
    }

    @Test(arguments: paths(in: "Findings"))
    func aFindingStaysMended(path: String) async {
        await #expect(throws: Never.self) { try await replay(path) }
    }

    @Test func theSyncSeedsApplyEveryChangeThatAPhoneMaySend() async throws {
        let kitchen = Kitchen()
        var unapplied = Set(phoneChanges.keys)
        for path in Self.paths(in: "Seeds") where path.hasPrefix("Seeds/sync/") {
            let home = try await kitchen.newHome()
            try await SyncTarget.run(Data(contentsOf: Self.root.appending(path: path)), in: home)
            let applied = try home.households.read(as: home.device) {
                try $0.database.fetchAll(
                    String.self, "SELECT kind FROM change_log WHERE result ->> 'status' = 'applied'")
            }
            unapplied.subtract(applied)
        }
        #expect(unapplied.isEmpty, "Add each to a file in Fuzz/Seeds/sync.")
    }

    @Test func markedPartsAreRepeatedEquallyOften() {
        let marked = Data("a⟦[⟧b⟦]⟧c".utf8)
        let (opened, closed) = (String(repeating: "[", count: 15_000), String(repeating: "]", count: 15_000))
        #expect(Stretch.expanded(marked).text == "a\(opened)b\(closed)c")
        #expect(Stretch.unmarked(marked) == Array("a[b]c".utf8))
    }
}
