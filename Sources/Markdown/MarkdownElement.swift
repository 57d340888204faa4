internal import CCMark

/// A part of a text in CommonMark with GitHub's tables, and all that is inside it.
package struct MarkdownElement: Equatable, Sendable {
    package enum Kind: Equatable, Sendable {
        case text(String)
        case code(String)
        case emphasis, strong
        case link(String)
        case heading(level: Int)
        case paragraph
        case codeBlock(String)
        case list(isNumbered: Bool)
        case item
        case table, headerRow, row, cell
        /// Anything else, by cmark's name for it, and whatever is nested too deep.
        case other(String)
    }

    private static let deepestNesting = 16

    package let kind: Kind
    package let children: [MarkdownElement]

    /// Without any markup.
    package var words: String {
        switch kind {
        case .text(let words), .code(let words), .codeBlock(let words): words
        default: children.map(\.words).joined()
        }
    }

    /// The top-level blocks. Outside code, straight quotation marks become curly ones.
    package static func all(in text: String) -> [MarkdownElement] {
        _ = registersExtensions
        guard let parser = cmark_parser_new(CMARK_OPT_SMART) else { return [] }
        defer { cmark_parser_free(parser) }
        if let tables = cmark_find_syntax_extension("table") {
            cmark_parser_attach_syntax_extension(parser, tables)
        }
        cmark_parser_feed(parser, text, text.utf8.count)
        guard let document = cmark_parser_finish(parser) else { return [] }
        defer { cmark_node_free(document) }
        return Node(pointer: document).children.map { MarkdownElement($0, depth: 1) }
    }

    /// The library's own check is not safe on two threads at once.
    private static let registersExtensions: Void = cmark_gfm_core_extensions_ensure_registered()

    private init(_ node: Node, depth: Int) {
        let isTooDeep = depth > Self.deepestNesting
        kind = isTooDeep ? .other("deep nesting") : node.kind
        children = isTooDeep ? [] : node.children.map { MarkdownElement($0, depth: depth + 1) }
    }
}

extension Node {
    /// By name, since the tables' types have no constants in the header.
    fileprivate var kind: MarkdownElement.Kind {
        switch String(cString: cmark_node_get_type_string(pointer)) {
        case "text": .text(literal)
        case "softbreak": .text(" ")
        case "code": .code(literal)
        case "emph": .emphasis
        case "strong": .strong
        case "link": .link(address)
        case "heading": .heading(level: Int(cmark_node_get_heading_level(pointer)))
        case "paragraph": .paragraph
        case "code_block": .codeBlock(literal)
        case "list": .list(isNumbered: cmark_node_get_list_type(pointer) == CMARK_ORDERED_LIST)
        case "item": .item
        case "table": .table
        case "table_header": .headerRow
        case "table_row": .row
        case "table_cell": .cell
        case let name: .other(name)
        }
    }
}
