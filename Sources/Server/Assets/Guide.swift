import Markdown

/// The User Guide as the app draws it: the chapters that `README.md` lists, cut into sections.
struct Guide: Encodable {
    /// Something in a file that the app could not show.
    struct CannotShow: Error, CustomStringConvertible {
        let file: String
        let fault: String

        var description: String { "docs/guide/\(file) \(fault). docs/app.md has the rules for the guide." }
    }

    struct Part: Encodable {
        let title: String
        var chapters: [Chapter] = []
    }

    struct Chapter: Encodable {
        /// Its file's name, without `.md`.
        let id: String
        let title: String
        let summary: String
        /// The first is what stands under the title, and has no id or title of its own.
        let sections: [Section]
    }

    struct Section: Encodable {
        var id: String?
        var title: String?
        var body: [GuideNode] = []
    }

    private static let contents = "README.md"

    private(set) var parts: [Part] = []

    /// In the contents, a `##` heading opens a part, and each item of a list is `[Title](file.md): summary`.
    init(files: [String: String]) throws(CannotShow) {
        for block in try Self.blocks(of: Self.contents, in: files) {
            if block.kind == .heading(level: 2) { parts.append(Part(title: block.words)) }
            guard case .list = block.kind, let part = parts.indices.last else { continue }
            for item in block.children { parts[part].chapters.append(try Self.chapter(item, in: files)) }
        }
    }

    private static func blocks(of file: String, in files: [String: String]) throws(CannotShow)
        -> [MarkdownElement]
    {
        guard let text = files[file] else { throw CannotShow(file: file, fault: "is missing") }
        return MarkdownElement.all(in: text)
    }

    private static func chapter(_ item: MarkdownElement, in files: [String: String]) throws(CannotShow)
        -> Chapter
    {
        let spans = item.children.flatMap(\.children)
        guard case .link(let file)? = spans.first?.kind else {
            throw CannotShow(file: contents, fault: "lists “\(item.words)” without a link")
        }
        let blocks = try blocks(of: file, in: files)
        guard let title = blocks.first, title.kind == .heading(level: 1) else {
            throw CannotShow(file: file, fault: "does not begin with a title")
        }
        var sections = [Section()]
        for block in blocks.dropFirst() {
            if block.kind == .heading(level: 2) {
                sections.append(Section(id: anchor(of: block.words), title: block.words))
            } else {
                sections[sections.count - 1].body.append(try GuideNode(block, in: file))
            }
        }
        let summary = spans.dropFirst().map(\.words).joined().drop { $0 == ":" || $0 == " " }
        return Chapter(
            id: String(file.prefix { $0 != "." }), title: title.words,
            summary: summary.prefix(1).uppercased() + summary.dropFirst(), sections: sections)
    }

    /// As GitHub makes it, so that one link works there and in the app.
    private static func anchor(of heading: String) -> String {
        let kept = heading.lowercased().filter { $0.isLetter || $0.isNumber || " -_".contains($0) }
        return kept.replacing(" ", with: "-")
    }
}
