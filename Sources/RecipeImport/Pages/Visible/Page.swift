import HTML

/// A document as a reader sees it: in lines.
final class Page {
    private static let attributes = [
        "class", "href", "id", "style", "src", "data-src", "rel", "name", "content", "property", "hidden",
        "datetime", "itemprop", "itemscope", "itemtype", "typeof",
    ]

    let document: HTMLDocument
    /// Nested elements are read again for each that holds them, which a hostile page could make endless.
    private var allowance = 16_000_000

    private(set) lazy var lines = lines(in: 0)
    private(set) lazy var rows = rows(from: lines)
    private lazy var metas = document.nodes.filter { $0.name == "meta" }
    /// Each element's classes and id, in lower case.
    private(set) lazy var labels = document.nodes.map { node in
        guard let id = node["id"] else { return node["class"]?.folded ?? "" }
        return (node["class"].map { $0 + " " + id } ?? id).folded
    }

    init(utf8: [UInt8]) {
        document = HTMLDocument(utf8: utf8, keeping: Self.attributes)
    }

    var isWhole: Bool { document.isWhole && allowance > 0 }

    /// Whether so many more bytes' worth of work may be done.
    func affords(_ work: Int) -> Bool {
        allowance -= work
        return allowance > 0
    }

    /// What the members of a list have in common: not `odd`, `last` or the number in `step-2`.
    func mainClass(of element: Int) -> String {
        document[element]["class"]?.prefix { $0 != " " }.filter { !$0.isNumber } ?? ""
    }

    func text(of element: Int) -> String {
        lines(in: element).map(\.text).joined(separator: " ")
    }

    func lines(in element: Int) -> [PageLine] {
        var breaker = LineBreaker(page: self)
        return breaker.lines(in: element)
    }

    /// The content of the first `meta` that has one of the names, in their order.
    func meta(_ names: String...) -> String? {

        return names.lazy.compactMap { name in
            self.metas.first { $0["property"] == name || $0["name"] == name }?["content"]?.squeezed.nonEmpty
        }.first
    }
}

struct PageLine {
    enum Look: Comparable {
        case plain, link, bold, control
        case heading(level: Int)
    }

    var text: String
    /// Its first text node.
    let first: Int
    /// The paragraph, cell or other block that it stands in.
    let block: Int
    /// The list item or table row that it stands in.
    let item: Int?
    /// What all of its text looks like.
    var look: Look
    /// In a closed tab, say. It may still be the recipe.
    let isHidden: Bool

    var isHeading: Bool { if case .heading = look { true } else { false } }
    var standsOut: Bool { isHeading || look == .bold }
}
