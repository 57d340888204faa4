/// One line of a recipe. `lines.js` tells the same kinds, and Tests/Cases/recipe-lines.json holds both to it.
package struct RecipeLine: Sendable {
    package enum Kind: String, Sendable { case title, header, ingredient, step, note, photo, blank }

    package let kind: Kind
    let source: TextLine
    /// What follows the marker, as a slice of the source.
    let body: Substring

    /// Without its marker. A photo's caption.
    package var text: String { String(photo?.caption ?? body) }
    package var photoName: String? { photo.map { String($0.file) } }
    package var ingredient: Ingredient? { kind == .ingredient ? Ingredient(body) : nil }

    private var photo: (caption: Substring, file: Substring)? { kind == .photo ? Self.photo(in: body) : nil }

    /// The source if that has the usual marker, and otherwise the line with it.
    var standardSource: String {
        let marker: String? =
            switch kind {
            case .title: "# "
            case .header: "## "
            case .ingredient: "- "
            case .note: "> "
            case .step, .photo, .blank: nil
            }
        guard let marker else {
            let isEscaped = source.content.trimmed.begins(with: "\\")
            let isAmbiguous = kind == .step && Self.read(body, isFirst: false).0 != .step
            return String(isEscaped || isAmbiguous ? source.content.trimmed : body)
        }
        return source.content.begins(with: marker) ? String(source.content) : marker + body
    }

    /// `isFirst` is whether only blank lines stand before it.
    init(_ source: TextLine, isFirst: Bool) {
        self.source = source
        let (kind, body) = Self.read(source.content.trimmed, isFirst: isFirst)
        (self.kind, self.body) = (kind, body.trimmed)
    }

    private static func read(_ line: Substring, isFirst: Bool) -> (Kind, Substring) {
        guard let first = line.unicodeScalars.first, !isRule(line) else { return (.blank, "") }
        let rest = line.dropping(1)
        let second = rest.unicodeScalars.first
        switch first {
        case "#":
            let text = Substring(line.unicodeScalars.drop { $0 == "#" })
            if isFirst { return (.title, text) }
            return second.map { $0 != "#" && !$0.isBlank } == true ? (.note, line) : (.header, text)
        case ">":
            return (.note, rest)
        case "!" where photo(in: line) != nil:
            return (.photo, line)
        case _ where isBullet(first, before: rest):
            return (.ingredient, withoutCheckbox(rest.trimmed))
        case "\\" where second.map("-*+–—•◦▪‣●#>!=_".unicodeScalars.contains) == true:
            return (.step, rest)
        default:
            return withoutNumber(line).map { (.step, $0) } ?? (isFirst ? .title : .step, line)
        }
    }

    /// Without a space after it, a star may begin emphasis.
    private static func isBullet(_ mark: Unicode.Scalar, before rest: Substring) -> Bool {
        let isApart = rest.unicodeScalars.first?.isBlank != false
        return switch mark {
        case "•", "◦", "▪", "‣", "●": true
        case "-": isApart || rest.unicodeScalars.first?.isLetterOrNumber == true
        case "*", "+": isApart || rest.utf8.contains(UInt8(ascii: "|"))
        case "–", "—": isApart
        default: false
        }
    }

    /// "---", or the "===" under a title.
    private static func isRule(_ line: Substring) -> Bool {
        line.unicodeScalars.allSatisfy { $0 == "-" || $0 == "=" || $0 == "*" || $0 == "_" || $0.isBlank }
            && line.unicodeScalars.count > 2
    }

    private static func withoutCheckbox(_ text: Substring) -> Substring {
        let hasBox = ["[ ]", "[x]", "[X]"].contains(where: text.begins)
        return hasBox && text.dropping(3).unicodeScalars.first?.isBlank == true ? text.dropping(3) : text
    }

    /// What follows "1.", "1)" or "Step 1:".
    private static func withoutNumber(_ line: Substring) -> Substring? {
        let hasWord = Substring(line.unicodeScalars.prefix(5)).lowercased() == "step "
        var rest = line.unicodeScalars.dropFirst(hasWord ? 5 : 0)
        let digits = rest.prefix(4).prefix { ("0"..."9").contains($0) }.count
        rest = rest.dropFirst(digits)
        guard (1...3).contains(digits), let mark = rest.popFirst(),
            mark == "." || mark == ")" || hasWord && mark == ":", rest.first?.isBlank == true
        else { return nil }
        return Substring(rest)
    }

    private static func photo(in line: Substring) -> (caption: Substring, file: Substring)? {
        guard line.begins(with: "!["), line.utf8.last == UInt8(ascii: ")") else { return nil }
        let inner = line.utf8.dropFirst(2).dropLast()
        guard let end = inner.indices.last(where: { inner[$0...].starts(with: "](".utf8) }) else {
            return nil
        }
        return (Substring(inner[..<end]).trimmed, Substring(inner[end...].dropFirst(2)).trimmed)
    }
}
