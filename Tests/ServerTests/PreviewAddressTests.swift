import LarderCore
import TestSupport
import Testing

@testable import Server

struct PreviewAddressTests {
    @Test(arguments: [
        (" https://a.test/soup?x=1&y=2#card\n", "https://a.test/soup?x=1&y=2#card"),
        ("HTTP://a.test/etc.", "HTTP://a.test/etc."),
        ("Try this: https://a.test/soup. So good!", "https://a.test/soup"),
        ("Soup | b.test\nhttps://a.test/soup", "https://a.test/soup"),
        ("[Soup](https://a.test/Soup_(red))", "https://a.test/Soup_(red)"),
        ("“https://a.test/crème”", "https://a.test/crème"),
        ("https://a.test/go?to=http://b.test", "https://a.test/go?to=http://b.test"),
        ("www.a.test/soup", "https://www.a.test/soup"),
        ("//a.test:8080", "https://a.test:8080"),
        ("From b.test, e.g. 1.5 cups (a.test/soup).", "https://a.test/soup"),
        ("bücher.test/suppe", "https://bücher.test/suppe"),
    ])
    func findsTheAddress(typed: String, address: String) throws {
        #expect(try PreviewAddress(in: typed).text == address)
    }

    @Test func fallsBackToHTTPOnlyWhereNoSchemeWasTyped() throws {
        #expect(try PreviewAddress(in: "a.test/soup").fallback == "http://a.test/soup")
        #expect(try PreviewAddress(in: "https://a.test/soup").fallback == nil)
    }

    @Test(arguments: ["", "lentil soup", "1.5", "sam@a.test", "javascript:go()", "a..test"])
    func findsNone(typed: String) {
        #expect(throws: Problem.notAnAddress) { try PreviewAddress(in: typed) }
    }

    @Test func whateverIsTypedGivesHTTPOrNothing() {
        var random = SeededRandom(seed: 7)
        let pieces = [
            "http://", "ftp://", "a.test", "/", ":", "80", ".", "(", ")", " ", "é", "\u{301}", "\0", "?",
        ]
        for _ in 0..<2000 {
            let typed = (0..<6).map { _ in pieces.randomElement(using: &random)! }.joined()
            guard let address = try? PreviewAddress(in: typed) else { continue }
            #expect(address.text.hasPrefix("http") && !address.text.contains(" "), "\(typed)")
        }
    }
}
