internal import CCMark

/// A top-level block of a CommonMark text. What is nested deeper is flattened to its words, so that no text
/// makes a caller recurse.
package enum MarkdownBlock: Equatable, Sendable {
    case heading(level: Int, [MarkdownSpan])
    case paragraph([MarkdownSpan])
    case list(items: [[MarkdownSpan]])
    case quote([MarkdownSpan])
    case code(String)
    case html(String)
    case rule

    package static func all(in text: String) -> [MarkdownBlock] {
        guard let document = cmark_parse_document(text, text.utf8.count, CMARK_OPT_DEFAULT) else { return [] }
        defer { cmark_node_free(document) }
        return Node(pointer: document).children.map { node in
            switch node.type {
            case CMARK_NODE_HEADING:
                .heading(level: Int(cmark_node_get_heading_level(node.pointer)), node.spans)
            case CMARK_NODE_LIST: .list(items: node.children.map(\.spansOfBlocks))
            case CMARK_NODE_BLOCK_QUOTE: .quote(node.spansOfBlocks)
            case CMARK_NODE_CODE_BLOCK: .code(node.words)
            case CMARK_NODE_HTML_BLOCK: .html(node.words)
            case CMARK_NODE_THEMATIC_BREAK: .rule
            default: .paragraph(node.spans)
            }
        }
    }
}

package struct MarkdownSpan: Equatable, Sendable {
    package enum Style: Equatable, Sendable {
        case plain, emphasis, strong
        case link(String)
        case image(String)
    }

    package let style: Style
    package let text: String
}

extension Node {
    fileprivate var spans: [MarkdownSpan] { children.map { MarkdownSpan(style: $0.style, text: $0.words) } }

    fileprivate var spansOfBlocks: [MarkdownSpan] {
        children.flatMap { block in
            block.type == CMARK_NODE_PARAGRAPH
                ? block.spans + [MarkdownSpan(style: .plain, text: " ")]
                : [
                    MarkdownSpan(
                        style: .plain,
                        text: block.type == CMARK_NODE_LIST ? "(\(block.words)) " : block.words + " ")
                ]
        }
    }

    private var style: MarkdownSpan.Style {
        switch type {
        case CMARK_NODE_EMPH: .emphasis
        case CMARK_NODE_STRONG: .strong
        case CMARK_NODE_LINK: .link(address)
        case CMARK_NODE_IMAGE: .image(address)
        default: .plain
        }
    }

    fileprivate var words: String {
        guard let walk = cmark_iter_new(pointer) else { return "" }
        defer { cmark_iter_free(walk) }
        var words = ""
        while case let event = cmark_iter_next(walk), event != CMARK_EVENT_DONE {
            guard event == CMARK_EVENT_ENTER, let node = cmark_iter_get_node(walk) else { continue }
            switch cmark_node_get_type(node) {
            case CMARK_NODE_SOFTBREAK, CMARK_NODE_LINEBREAK: words += " "
            case CMARK_NODE_PARAGRAPH, CMARK_NODE_HEADING: words += words.isEmpty ? "" : "; "
            default: words += Node(pointer: node).literal
            }
        }
        return words
    }
}
