import Foundation
import RecipeImport
import TestSupport
import Testing

struct PageBytesTests {
    private typealias Sample = SamplePage

    private func title(_ bytes: [UInt8], head: String = "", charset: String? = nil) throws -> String {
        let rest = Sample.body.replacing("<h1>Soup", with: "")
        return try WebPage.recipe(
            in: Data("\(head)<h1>".utf8) + bytes + Data(rest.utf8), charset: charset, address: nil
        ).title
    }

    @Test(
        arguments: [
            ("ISO-8859-1", [0x93, 0x50, 0xE2, 0x74, 0xE9, 0x94], "“Pâté”"),
            ("windows-1251", [0xD9, 0xE8], "Щи"),
            ("koi8-r", [0xFD, 0xC9], "Щи"), ("iso-8859-2", [0xAF, 0x75, 0x72], "Żur"),
            ("Shift_JIS", [0x8F, 0x60], "汁"), ("gb2312", [0xCC, 0xC0], "汤"), ("euc-kr", [0xB1, 0xB9], "국"),
        ] as [(String, [UInt8], String)])
    func declaredEncodings(name: String, bytes: [UInt8], text: String) throws {
        #expect(try title(bytes, head: "<meta charset='\(name)'>") == text)
        #expect(
            try title(bytes, head: "<meta http-equiv=Content-Type content=\"text/html; charset=\(name)\">")
                == text)
        #expect(try title(bytes, head: "<meta charset=iso-8859-7>", charset: name) == text)
    }

    @Test func wrongAndMissingDeclarations() throws {
        #expect(try title(Array("Pâté".utf8), head: "<meta charset=iso-8859-1>") == "Pâté")
        #expect(try title([0x50, 0xE2, 0x74, 0xE9]) == "Pâté")
        #expect(try title([0x50, 0xE2, 0x74, 0xE9], charset: "no-such-set") == "Pâté")
    }

    @Test(arguments: [String.Encoding.utf8, .utf16LittleEndian, .utf16BigEndian])
    func aByteOrderMarkWins(encoding: String.Encoding) throws {
        let page = try #require(("\u{FEFF}" + Sample.body).data(using: encoding))
        #expect(WebPage.recognises(page))
        #expect(try WebPage.recipe(in: page, charset: "koi8-r", address: nil).isSampleSoup)
    }

    @Test(arguments: [String(repeating: "\n", count: 9000), "Notice: no cache\n", "<!-- saved -->"])
    func aPageMayStartLate(lead: String) {
        #expect(WebPage.recognises(Data((lead + "<html>" + Sample.body).utf8)))
    }

    @Test func otherTextIsNoPage() {
        for text in ["# Soup\n<b>hot</b>", Sample.json, "<?xml version=\"1.0\"?><cookbook/>", ""] {
            #expect(!WebPage.recognises(Data(text.utf8)))
        }
    }

    @Test func aPageOverTheLimitIsRefused() {
        let problem = #expect(throws: Unreadable.self) {
            try WebPage.recipe(in: Data(count: 10 * 1024 * 1024 + 1), charset: nil, address: nil)
        }
        #expect(problem?.cause == "The page is larger than 10 MB.")
    }

    @Test func endlessNestingIsCutShortAndSaid() throws {
        let recipe = try Sample.read(Sample.body + String(repeating: "<div>", count: 20_000))
        #expect(recipe.isSampleSoup && recipe.warnings.count == 1)
    }

    @Test func floodsAndCirclesLeaveTheRecipeWhole() throws {
        let attributes = "<p " + (0..<20_000).map { "a\($0)=1" }.joined(separator: " ") + ">"
        let brackets = Sample.script("{\"a\":" + String(repeating: "[", count: 50_000))
        let circle =
            Sample.marked(##""@id": "#a", "recipeInstructions": {"@id": "#b"}"##)
            + Sample.script(##"{"@id": "#b", "itemListElement": \##(Array(repeating: "#b", count: 50))}"##)
        for flood in [attributes, brackets, circle] {
            #expect(try Sample.read(flood + Sample.body).ingredients == Sample.ingredients)
        }
    }

    @Test(arguments: 0..<8 as Range<UInt64>)
    func aMangledPageGivesCleanTextOrARefusal(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        let scraps = [
            "<", ">", "\"", "'", "\\", "\\u", "&#", "<!--", "</", "<script>", "<svg>", "<li>", "<td>", "{",
            "[", "\0", "½", "<pre>", "<h2>", "1.", "<p itemscope itemtype=Recipe itemprop=name>",
        ]
        var found = 0
        for _ in 0..<40 {
            var bytes = Array(
                ((Bool.random(using: &random) ? Sample.script(Sample.json) : "") + Sample.body).utf8)
            for _ in 0..<Int.random(in: 1...8, using: &random) {
                let start = Int.random(in: 0...bytes.count, using: &random)
                let span = start..<min(bytes.count, start + Int.random(in: 0...20, using: &random))
                var choices: [[UInt8]] = [
                    [], [UInt8.random(in: 0...255, using: &random)], Array(bytes[span] + bytes[span]),
                ]
                choices += scraps.map { Array($0.utf8) }
                bytes.replaceSubrange(span, with: choices.randomElement(using: &random) ?? [])
            }
            let charset = [nil, "utf-8", "shift_jis"].randomElement(using: &random) ?? nil
            guard let recipe = try? WebPage.recipe(in: Data(bytes), charset: charset, address: nil) else {
                continue
            }
            found += 1
            #expect(!recipe.elements.isEmpty)
            for text in [recipe.title] + recipe.ingredients + recipe.steps + recipe.headers {
                #expect(!text.isEmpty && text.utf8.allSatisfy { $0 >= 0x20 }, "\(recipe)")
            }
        }
        #expect(found > 10)
    }
}
