import Foundation
import LarderCore
import Testing

struct RecipeFileTests {
    private static let text = "# Crème brûlée\r\n- Sugar | ½ cup | “fine” \r\n"

    @Test(
        arguments: [
            ([], .utf8), ([], .windowsCP1252), ([], .utf16LittleEndian), ([], .utf16BigEndian),
            ([0xFF, 0xFE], .utf16LittleEndian), ([0xFE, 0xFF], .utf16BigEndian),
        ] as [([UInt8], String.Encoding)])
    func encodings(mark: [UInt8], encoding: String.Encoding) throws {
        let bytes = Data(mark) + (try #require(Self.text.data(using: encoding)))
        let file = TextFile(bytes)
        #expect(file.isText)
        #expect(file.text == Self.text)
        #expect(file.bytes == bytes)
    }

    @Test func aMarkInUTF8StaysInTheTextButNotTheTitle() {
        let bytes = Data([0xEF, 0xBB, 0xBF] + Self.text.utf8)
        let recipe = Recipe(TextFile(bytes).text)
        #expect(recipe.title == "Crème brûlée")
        #expect(Data(recipe.text.utf8) == bytes)
    }

    @Test(
        arguments: [
            [0xFF, 0xD8, 0xFF, 0xE0, 0, 16], [0x50, 0x4B, 3, 4], [0, 0, 0, 0], [0xFF, 0xFE, 0x23],
        ] as [[UInt8]])
    func notText(bytes: [UInt8]) {
        #expect(!TextFile(bytes).isText)
    }

    @Test(arguments: [
        ("Welcome to Recipes!", "Welcome to Recipes!"), ("../../etc/passwd", "-..-etc-passwd"),
        ("a\\b|c", "a-b-c"),
        ("Soup: the \"best\"?", "Soup the 'best'"), (" .hidden. . ", "hidden"),
        ("a\0b\nc\u{202E}d", "a b cd"),
        ("con", "_con"), ("LPT1 .txt", "_LPT1 .txt"), ("Con carne", "Con carne"), ("", "Untitled"),
        ("..", "Untitled"),
    ])
    func safeNames(title: String, name: String) {
        #expect(safeFileName(title) == name)
        #expect(safeFileName(name) == name)
    }

    @Test func longNamesAreCutBetweenCharacters() {
        #expect(safeFileName(String(repeating: "👩‍🍳", count: 500)) == String(repeating: "👩‍🍳", count: 18))
        #expect(safeFileName("a" + String(repeating: "\u{336}", count: 500)) == "Untitled")
    }
}
