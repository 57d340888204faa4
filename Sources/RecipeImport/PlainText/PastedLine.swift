import LarderCore

/// A line that holds something, with how it was set out.
struct PastedLine {
    enum Marker: Equatable {
        case none, bullet, number, quote
        /// Bold or underlined text counts as one of level 6.
        case heading(level: Int)

        var isHeading: Bool { if case .heading = self { true } else { false } }
    }

    var text: String
    var marker = Marker.none
    var followsBlank = false
    var indent = 0
    /// With its indent and its marker.
    var width = 0

    static func all(in source: [String]) -> [PastedLine] {
        let isMail = isQuotedMail(source)
        var (lines, followsBlank, loneMarker) = ([PastedLine](), true, Marker.none)
        for raw in source {
            var raw = raw[...]
            while isMail, let quote = raw.prefix(4).firstIndex(of: ">"),
                raw[..<quote].allSatisfy(\.isWhitespace)
            {
                raw = raw[quote...].dropFirst()
            }
            var line = PastedLine(text: TypedText.tidied(String(raw)), followsBlank: followsBlank)
            line.indent = raw.prefix(while: \.isWhitespace).count
            line.width = line.indent + line.text.count
            if line.text.isEmpty || line.text != "--" && rule.matches(line.text) {
                if !followsBlank, line.text.hasPrefix("==="), let last = lines.indices.last {
                    lines[last].marker = .heading(level: 1)
                }
                followsBlank = true
                continue
            }
            line.readMarker()
            if line.marker == .none { line.marker = loneMarker }
            loneMarker = line.text.isEmpty && line.marker != .quote ? line.marker : .none
            if !line.text.isEmpty {
                lines += line.partedFromHeading
                followsBlank = false
            }
        }
        return lines
    }

    /// Whether `>` quotes a message, where in Markdown it marks a note.
    private static func isQuotedMail(_ source: [String]) -> Bool {
        let lines = source.map(TypedText.tidied).filter { !$0.isEmpty }
        let quoted = lines.filter { $0.hasPrefix(">") }
        return quoted.count * 2 > lines.count || quoted.count { quotedAmount.matches($0) } > 1
    }

    private static let quotedAmount = TextPattern(#"^[> ]+([-*•] |\p{N})"#)
    private static let rule = TextPattern(#"^[-=_*~—–|: ]{3,}$"#)
    private static let hashes = TextPattern(#"^(#{1,6})( |$)|^(#{2,6})"#)
    private static let bullet = TextPattern(
        #"^(?:(?:[-*+–—](?: |$)|-(?=[\p{L}\p{N}])|[•◦▪▫‣·●○■□▢⁃☐☑✓✔✅➤►→🔸🔹\uF0B7]\uFE0F? ?|\[[ x]?\](?: |$))){1,3}"#
    )
    private static let number = TextPattern(
        #"^(?:(?:step|schritt|[ée]tape|paso|passo|stap|steg|krok) ?\d{1,2}(?: ?[.:)–-])?(?: |$)|\(?\d{1,2}(?:[.)]|\.\))(?: |$|(?=\p{L}{2}))|\d{1,2}(?::| [-–]) (?=\p{L})|\d\uFE0F?\u20E3 ?|[①-⑳❶-❿] ?)"#
    )
    private static let bold = TextPattern(#"^(\*\*|__)[^*_]{1,60}\1:?$"#)

    private mutating func readMarker() {
        if let (groups, rest) = Self.hashes.match(text) {
            marker = .heading(level: groups[1].count + groups[3].count)
            text = String(rest.reversed().drop { $0 == "#" }.reversed())
        } else if text.hasPrefix(">") {
            (marker, text) = (.quote, String(text.dropFirst()))
        } else if text.hasPrefix("|"), text.hasSuffix("|") {
            (marker, text) = (.bullet, text.split(separator: "|").joined(separator: " "))
        } else if let rest = Self.bullet.match(text)?.rest {
            (marker, text) = (.bullet, rest)
        } else if Self.bold.matches(text) {
            marker = .heading(level: 6)
        }
        text = TypedText.tidied(text)
        if !text.hasPrefix("![") { text = SourceText.withoutMarkup(text, keepsAddresses: marker != .bullet) }
        if let rest = Self.number.match(text)?.rest {
            text = TypedText.tidied(rest)
            if !marker.isHeading || text.isEmpty { marker = .number }
        }
    }

    /// "Ingredients: 2 eggs, salt" is a heading and two lines.
    private var partedFromHeading: [PastedLine] {
        guard text.utf8.count < 2000, let colon = text.prefix(30).firstIndex(of: ":"),
            let heading = SectionHeading(String(text[...colon])),
            heading.isBare, heading.part == .ingredients || heading.part == .steps,
            case let rest = TypedText.tidied(String(text[colon...].dropFirst())), !rest.isEmpty,
            LabelledFact.all(in: text) == nil, LabelledFact.all(in: rest) == nil
        else { return [self] }
        let label = PastedLine(text: String(text[...colon]), followsBlank: followsBlank)
        guard heading.part == .ingredients else { return [label, PastedLine(text: rest, width: width)] }
        return [label] + SourceText.commaSeparated(rest).map { PastedLine(text: $0, marker: .bullet) }
    }
}
