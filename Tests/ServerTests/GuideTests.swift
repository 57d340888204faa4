import GuideText
import LarderCore
import Synchronization
import Testing

@testable import Server

struct GuideTests {
    private func guide(of chapter: String) throws(Guide.CannotShow) -> Guide {
        try Guide(files: ["README.md": "# G\n\n## Part\n\n- [One](one.md): the first", "one.md": chapter])
    }

    private func json(of body: String) throws -> String {
        try JSON.text(guide(of: "# One\n\n\(body)").parts[0].chapters[0].sections[0].body)
    }

    @Test func aChapterIsCutAtItsHeadings() throws {
        let part = try #require(
            try guide(of: "# One\n\nA.\n\n## I’m at the `shop`, 2-3\n\nB.\n\nC.").parts.first)
        let chapter = try #require(part.chapters.first)
        #expect(
            [part.title, chapter.id, chapter.title, chapter.summary] == ["Part", "one", "One", "The first"])
        #expect(chapter.sections.map(\.id) == [nil, "im-at-the-shop-2-3"])
        #expect(chapter.sections.map(\.body.count) == [1, 2])
    }

    @Test(arguments: [
        ("a\n**b *c***", #"[["p","a"," ",["strong","b ",["em","c"]]]]"#),
        ("'a' `'b'`", #"[["p","‘a’ ",["code","'b'"]]]"#),
        ("1. `<b>`", #"[["ol",["li",["p",["code","<b>"]]]]]"#),
        ("    - a", #"[["pre","- a\n"]]"#),
        (
            "| a |\n| - |\n| b \\| c |",
            #"[["table",["thead",["tr",["th","a"]]],["tbody",["tr",["td","b | c"]]]]]"#
        ),
        ("[a](two.md)", #"[["p",["a","/guide/chapter?id=two","a"]]]"#),
        ("[a](two.md#b)", #"[["p",["a","/guide/chapter?id=two&section=b","a"]]]"#),
        ("[a](#b)", #"[["p",["a","/guide/chapter?id=one&section=b","a"]]]"#),
        ("[a](https://example.org/b#c)", #"[["p",["a","https://example.org/b#c","a"]]]"#),
        ("[a](../https.md#b)", #"[["p",["span","a"," (",["code","docs/https.md"],")"]]]"#),
    ])
    func markdownBecomesTags(markdown: String, expected: String) throws {
        #expect(try json(of: markdown) == expected)
    }

    @Test(arguments: [
        ("One", "does not begin with a title"), ("# One\n### Two", "has a heading of level 3"),
        ("# One\na <b>c</b>", "has html_inline"), ("# One\n![a](b.png)", "has image"),
        ("# One\n" + String(repeating: "- ", count: 5000) + "a", "has deep nesting"),
    ])
    func whatCannotBeShownIsNamed(chapter: String, complaint: String) {
        let error = #expect(throws: Guide.CannotShow.self) { try guide(of: chapter) }
        #expect(error?.description.hasPrefix("docs/guide/one.md \(complaint)") == true)
    }

    @Test func theContentsListEveryChapterOnceAndByItsTitle() throws {
        let files = GuideText.files
        let chapters = try Guide(files: files).parts.flatMap(\.chapters)
        #expect((chapters.map { "\($0.id).md" } + ["README.md"]).sorted() == files.keys.sorted())
        for chapter in chapters {
            #expect(files["README.md"]?.contains("[\(chapter.title)](\(chapter.id).md)") == true)
        }
    }

    @Test(.timeLimit(.minutes(1))) func aTransientValueIsSharedAndThenLetGo() async throws {
        let made = Atomic(0)
        let make: @Sendable () -> Int = { made.add(1, ordering: .relaxed).newValue }
        let lasting = Transient(keptFor: .seconds(3600), make: make)
        #expect(try [lasting.value(), lasting.value()] == [1, 1])
        let passing = Transient(keptFor: .zero, make: make)
        while try passing.value() == 2 { try await Task.sleep(for: .milliseconds(1)) }
        #expect(made.load(ordering: .relaxed) == 3)
    }
}
