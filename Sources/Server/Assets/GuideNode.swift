import Markdown

/// A piece of a chapter. In JSON it is a string, or an array of a tag and its children.
enum GuideNode: Encodable {
    case text(String)
    case element(String, [GuideNode])
    /// Its address stands between the tag and the children.
    case link(to: String, [GuideNode])

    init(_ element: MarkdownElement, in file: String, isHeader: Bool = false) throws(Guide.CannotShow) {
        var children: [GuideNode] = []
        for child in element.children {
            children.append(try GuideNode(child, in: file, isHeader: element.kind == .headerRow))
        }
        switch element.kind {
        case .text(let text): self = .text(text)
        case .code(let text): self = .element("code", [.text(text)])
        case .codeBlock(let text): self = .element("pre", [.text(text)])
        case .emphasis: self = .element("em", children)
        case .strong: self = .element("strong", children)
        case .paragraph: self = .element("p", children)
        case .list(let isNumbered): self = .element(isNumbered ? "ol" : "ul", children)
        case .item: self = .element("li", children)
        case .table:
            let (head, body) = (Array(children.prefix(1)), Array(children.dropFirst()))
            self = .element("table", [.element("thead", head), .element("tbody", body)])
        case .headerRow, .row: self = .element("tr", children)
        case .cell: self = .element(isHeader ? "th" : "td", children)
        case .link(let address): self = Self.link(children, to: address, from: file)
        case .heading(let level):
            throw Guide.CannotShow(file: file, fault: "has a heading of level \(level) inside a section")
        case .other(let name): throw Guide.CannotShow(file: file, fault: "has \(name)")
        }
    }

    /// A page of `docs/` that is not in the guide is not in the app either, so it is named and not linked.
    private static func link(_ label: [GuideNode], to address: String, from file: String) -> GuideNode {
        if address.hasPrefix("https://") { return .link(to: address, label) }
        let page = address.prefix { $0 != "#" }
        if page.hasPrefix("../") {
            let path = GuideNode.element("code", [.text("docs/\(page.dropFirst(3))")])
            return .element("span", label + [.text(" ("), path, .text(")")])
        }
        let chapter = (page.isEmpty ? file[...] : page).prefix { $0 != "." }
        let section = address.dropFirst(page.count + 1)
        let query = section.isEmpty ? "id=\(chapter)" : "id=\(chapter)&section=\(section)"
        return .link(to: "/guide/chapter?\(query)", label)
    }

    func encode(to encoder: any Encoder) throws {
        let pieces: [GuideNode]
        switch self {
        case .text(let text): return try text.encode(to: encoder)
        case .element(let tag, let children): pieces = [.text(tag)] + children
        case .link(let address, let children): pieces = [.text("a"), .text(address)] + children
        }
        try pieces.encode(to: encoder)
    }
}
