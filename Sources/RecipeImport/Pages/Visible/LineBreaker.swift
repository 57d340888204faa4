import HTML

/// Lays an element's text out in lines, as a browser would without styles.
struct LineBreaker {
    private struct Context {
        var end: Int
        var block: Int
        var item: Int?
        var look = PageLine.Look.plain
        var keepsBreaks = false
        var isHidden = false
    }

    private static let blocks: Set = [
        "address", "article", "aside", "blockquote", "body", "br", "caption", "center", "dd", "details",
        "div",
        "dl", "dt", "fieldset", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header",
        "hr",
        "legend", "li", "main", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul",
    ]
    private static let unread: Set = [
        "title", "noscript", "select", "textarea", "iframe", "video", "audio", "figcaption", "nav", "rt",
    ]
    /// Words for screen readers, and the ingredients that plugins repeat under a step.
    private static let unreadLabels = [
        "sr-only", "screen-reader", "visually-hidden", "visuallyhidden", "instruction-ingredients",
    ]

    let page: Page
    private var lines: [PageLine] = []
    private var line: PageLine?

    init(page: Page) {
        self.page = page
    }

    mutating func lines(in root: Int) -> [PageLine] {
        let nodes = page.document.nodes
        var context = Context(end: nodes[root].end, block: root)
        var outer: [Context] = []
        var index = root
        while index < nodes[root].end, page.affords(8 + nodes[index].text.utf8.count) {
            while context.end <= index, let parent = outer.popLast() {
                if parent.block != context.block { endLine() }
                context = parent
            }
            let node = nodes[index]
            if node.isText {
                add(node.text, at: index, in: context)
            } else if index != root, isUnread(index) {
                index = node.end - 1
            } else {
                outer.append(context)
                enter(node, at: index, context: &context)
            }
            index += 1
        }
        endLine()
        return lines
    }

    private func isUnread(_ index: Int) -> Bool {
        let (node, label) = (page.document[index], page.labels[index])
        // What holds most of the page was never closed.
        guard
            node.end - index < max(100, page.document.nodes.count / 2)
                || node.name == "nav" && node.end - index < 1500
        else { return false }
        if Self.unread.contains(node.name) || !label.isEmpty && Self.unreadLabels.contains(where: label.holds)
        {
            return true
        }
        // A byline or subtitle.
        if node.name == "small", page.document[node.parent].name == "h1" { return true }
        // Within a line, what is hidden is the same amount in other units, or a tooltip.
        return node.name == "span" && isHidden(index)
    }

    private func isHidden(_ index: Int) -> Bool {
        let (node, label) = (page.document[index], page.labels[index])
        if node["hidden"] != nil
            || node["style"].map({ $0.holds("display:none") || $0.holds("display: none") }) == true
        {
            return true
        }
        if label.holds("tab-pane") { return !label.holds("active") }
        // A class such as `md:block` shows it again on wide screens.
        guard label.holds("hidden") || label.holds("d-none"), !label.holds(":"), !label.holds("-block") else {
            return false
        }
        return label.split(separator: " ").contains { $0 == "hidden" || $0 == "d-none" }
    }

    private mutating func enter(_ node: HTMLDocument.Node, at index: Int, context: inout Context) {
        context.end = node.end
        if Self.blocks.contains(node.name) {
            endLine()
            context.block = index
            if isHidden(index) { context.isHidden = true }
        } else if let last = line?.text.unicodeScalars.last, last.isNumeral || last.properties.isAlphabetic {
            // Styles set `<span>2</span><span>eggs</span>` apart, and a raised numerator follows a whole number.
            let previous = page.document.ancestors(of: index - 1).prefix(4).first {
                page.document[$0].parent == node.parent
            }
            let follows =
                previous.map {
                    page.document[$0].name == "span"
                        && !(page.labels[$0].isEmpty && page.labels[index].isEmpty)
                } == true
            if follows || node.name == "sup" && last.isNumeral { line?.text += " " }
        }
        switch node.name {
        case "li", "tr": context.item = index
        case "pre": context.keepsBreaks = true
        case "a": context.look = max(context.look, .link)
        case "b", "strong", "u", "th", "legend", "summary", "caption": context.look = max(context.look, .bold)
        // A large one was never closed.
        case "button" where node.end - index < 60: context.look = max(context.look, .control)
        case "h1", "h2", "h3", "h4", "h5", "h6":
            context.look = .heading(level: Int(node.name.dropFirst()) ?? 6)
        default: break
        }
    }

    private mutating func add(_ text: String, at index: Int, in context: Context) {
        let pieces =
            context.keepsBreaks
            ? text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline) : [text[...]]
        for (number, piece) in pieces.enumerated() where page.affords(1) {
            if number > 0 { endLine() }
            let isFiller = piece.unicodeScalars.allSatisfy { $0 <= " " || $0 == "\u{A0}" || $0 == ":" }
            if line == nil, !isFiller {
                line = PageLine(
                    text: "", first: index, block: context.block, item: context.item,
                    look: context.look, isHidden: context.isHidden)
            }
            // A number in a badge of its own, and then the step.
            if line?.text.utf8.count ?? 9 < 3,
                line?.text.utf8.last.map({ Unicode.Scalar($0).isNumeral }) == true,
                piece.first?.isUppercase == true
            {
                line?.text += " "
            }
            line?.text += piece
            guard !isFiller else { continue }

            if line?.look != context.look { line?.look = .plain }
        }
    }

    private mutating func endLine() {
        guard var ended = line else { return }
        line = nil
        guard page.affords(150) else { return }
        ended.text = Entities.decode(ended.text).squeezed
        if !ended.text.isEmpty { lines.append(ended) }
    }
}
