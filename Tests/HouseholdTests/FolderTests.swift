import Foundation
import LarderCore
import TestSupport
import Testing

@testable import Household

/// Visits to a real folder, at times that the test chooses. Tests/EndToEnd has the running server's.
struct FolderTests {
    /// Visits block, as they may on the mirror's thread, so they get a thread here too.
    private final class Mirror: @unchecked Sendable {
        let folder: RecipeFolder
        private let watcher = FolderWatcher()
        private var now = ContinuousClock.now

        init(_ home: TestHome) {
            folder = RecipeFolder(
                of: home.device.household, among: home.households, in: DataFolder(path: home.folder.path))
        }

        func visit(after seconds: Double) async throws {
            now += .seconds(seconds)
            try await withCheckedThrowingContinuation { continuation in
                Thread.detachNewThread { [self] in
                    let visit = Visit(to: folder, watcher: watcher, unless: Stop(), at: now)
                    continuation.resume(with: Result { _ = try visit.run() })
                }
            }
        }

        func settle() async throws {
            for _ in 1...5 { try await visit(after: 11) }
        }

        var files: [String: String] {
            get throws {
                let names = try Disk.names(in: folder.path).filter { !$0.hasPrefix(".") }
                return try Dictionary(uniqueKeysWithValues: names.map { ($0, try self[$0]) })
            }
        }

        subscript(name: String) -> String {
            get throws { try String(contentsOfFile: folder.path + "/" + name, encoding: .utf8) }
        }

        func write(_ text: String, to name: String) throws {
            try text.write(toFile: folder.path + "/" + name, atomically: false, encoding: .utf8)
        }
    }

    private static let soup = "# Soup\n\n- Leeks | 2 | \n\nChop.\n\nSimmer.\n\nServe.\n"

    private let home: TestHome
    private let mirror: Mirror
    private let id = ID<StoredRecipe>(rawValue: "soup")!

    init() async throws {
        home = try await TestHome()
        mirror = Mirror(home)
        try await save(Self.soup)
        try await mirror.settle()
    }

    private func save(_ text: String, as other: ID<StoredRecipe>? = nil) async throws {
        let id = other ?? id
        try await home.households.write(as: home.device) {
            _ = try $0.saveRecipe(id, text: text, base: $0.records.fetch(id)?.revision)
        }
    }

    private var recipes: [StoredRecipe] {
        get throws {
            try mirror.folder.read { try $0.fetchAll(StoredRecipe.self, where: "true ORDER BY created") }
        }
    }

    @Test func anEditThatIsNotTakenInYetIsNeverOverwritten() async throws {
        let edit = Self.soup.replacing("Chop", with: "Slice")
        try mirror.write(edit, to: "Soup.recipe")
        try await save(Self.soup.replacing("Serve", with: "Eat"))
        try await mirror.visit(after: 0)
        try await mirror.visit(after: 0.9)
        #expect(try mirror.files == ["Soup.recipe": edit])
        try await mirror.visit(after: 0.2)
        let merged = edit.replacing("Serve", with: "Eat")
        #expect(try mirror.files == ["Soup.recipe": merged] && recipes.map(\.text) == [merged])
    }

    @Test func aFileThatIsCutShortIsGivenLonger() async throws {
        try mirror.write(String(Self.soup.prefix(14)), to: "Soup.recipe")
        try await mirror.visit(after: 0)
        try await mirror.visit(after: 4)
        #expect(try recipes.map(\.text) == [Self.soup])
        try await mirror.visit(after: 2)
        #expect(try recipes.map(\.text) == [String(Self.soup.prefix(14))])
        let earlier = try mirror.folder.read { try $0.fetchAll(RecipeVersion.self, where: "true") }
        #expect(earlier.map(\.revision.text) == [Self.soup])
    }

    @Test(arguments: ["Soup", "Stew"])
    func filesThatAKilledServerLeftUnrecordedAreNoEdits(title: String) async throws {
        let tea = ID<StoredRecipe>.random()
        try await home.execute("CREATE TABLE earlier AS SELECT * FROM recipe_file")
        try await save("# \(title)\n\nStir.\n")
        try await save("# Tea\n\nSteep.\n", as: tea)
        try await mirror.settle()
        try await home.execute("DELETE FROM recipe_file")
        try await home.execute("INSERT INTO recipe_file SELECT * FROM earlier")

        let (soup, chai) = ("# Soup\n\nWhisk.\n", "# Chai\n\nBoil.\n")
        try await save(soup)
        try await save(chai, as: tea)
        try await mirror.settle()
        #expect(try recipes.map(\.text) == [soup, chai])
        #expect(try mirror.files == ["Soup.recipe": soup, "Chai.recipe": chai])
    }

    @Test func anEditCanBeUndoneInTheFile() async throws {
        for text in [Self.soup + "Salt.\n", Self.soup, Self.soup + "Salt.\n"] {
            try mirror.write(text, to: "Soup.recipe")
            try await mirror.settle()
            #expect(try recipes.map(\.text) == [text])
        }
    }

    @Test func namesDifferEvenOnADiskThatIgnoresCase() async throws {
        try mirror.write("# Notes\n", to: "STRASSE.md")
        for title in ["soup", "Soup", "Straße", "../a/b", "..", "Caf\u{E9}", "Cafe\u{301}"] {
            try await save("# \(title)\n", as: .random())
        }
        try await mirror.settle()
        let stems = ["Soup", "soup 2", "Soup 3", "Straße 2", "-a-b", "Untitled", "Café", "Café 2"]
        #expect(try Set(mirror.files.keys) == Set(stems.map { $0 + ".recipe" } + ["STRASSE.md"]))
    }

    @Test func anEditThatSlipsInBeforeTheSwapIsPutBack() throws {
        let (writer, path) = (CarefulWriter(in: mirror.folder.path), mirror.folder.path + "/Soup.recipe")
        func isSoupUntilLookedAt(_ looked: String) -> Bool {
            defer { if looked == path { try? mirror.write("late", to: "Soup.recipe") } }
            return (try? String(contentsOfFile: looked, encoding: .utf8)) == Self.soup
        }
        #expect(throws: CarefulWriter.Overtaken.self) {
            try writer.replace(path, with: Data("new".utf8), ifIt: isSoupUntilLookedAt)
        }
        #expect(try mirror.files == ["Soup.recipe": "late"])
        try mirror.write(Self.soup, to: "Soup.recipe")
        #expect(throws: CarefulWriter.Overtaken.self) { try writer.remove(path, ifIt: isSoupUntilLookedAt) }
        #expect(throws: CarefulWriter.Overtaken.self) { try writer.add(Data("new".utf8), at: path) }
        #expect(try mirror.files == ["Soup.recipe": "late"])
    }

    @Test(arguments: 1...6)
    func editsFromBothSidesAllSurviveAndTheSidesEndAlike(seed: Int) async throws {
        var random = SeededRandom(seed: UInt64(seed))
        var added: [String] = []
        func edited(_ text: String) -> String {
            var lines = text.components(separatedBy: "\n")
            added.append("Step number \(added.count).")
            lines.insert(added[added.count - 1], at: .random(in: 1..<lines.count, using: &random))
            return lines.joined(separator: "\n")
        }
        for turn in 1...30 {
            let files = try mirror.files.sorted(by: <)
            let (name, text) = try #require(files.randomElement(using: &random))
            let recipe = try #require(try recipes.randomElement(using: &random))
            let path = mirror.folder.path
            switch Int.random(in: 0..<8, using: &random) {
            case 0, 1: try mirror.write(edited(text), to: name)
            case 2, 3: try await save(edited(recipe.text), as: recipe.id)
            case 4: try await save("# Soup \(turn)" + recipe.text.drop { $0 != "\n" }, as: recipe.id)
            case 5: try Disk.move(path + "/" + name, to: path + "/Moved \(turn).recipe")
            default: try await mirror.visit(after: .random(in: 0...3, using: &random))
            }
        }
        try await mirror.settle()
        let texts = try recipes.map(\.text)
        #expect(try mirror.files.values.sorted() == texts.sorted())
        #expect(added.filter { line in !texts.contains { $0.contains(line) } } == [])
    }
}
