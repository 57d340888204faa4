import LarderCore

/// The YAML between two `---` lines at the top of a file, as far as recipes use it: keys with a text, a block
/// of text or a list. A nested key is named after its parent, as "time prep".
struct FrontMatter {
    struct Field {
        let key: String
        var values: [String]

        var text: String { values.joined(separator: ", ") }
    }

    private(set) var fields: [Field] = []
    /// The lines after it.
    let body: [String]

    private static let keyed = TextPattern(#"^([^:#\-\s][^:]{0,60}):"#)

    init(of lines: [String]) {
        let rest = lines.drop { TypedText.tidied($0).isEmpty }
        guard rest.first.map(TypedText.tidied) == "---",
            let end = rest.dropFirst().firstIndex(where: { ["---", "..."].contains(TypedText.tidied($0)) }),
            case let inside = lines[(rest.startIndex + 1)..<end].filter(Self.holdsData),
            inside.first.map({ Self.keyed.matches(TypedText.tidied($0)) }) != false
        else {
            body = lines
            return
        }
        body = Array(lines[(end + 1)...])
        let margin = inside.first?.prefix(while: \.isWhitespace).count ?? 0
        var parent: String?
        for line in inside {
            let (text, isNested) = (TypedText.tidied(line), line.prefix(while: \.isWhitespace).count > margin)
            if let (groups, value) = Self.keyed.match(text), !isNested || parent != nil {
                let (key, value) = (TypedText.tidied(groups[1]), TypedText.tidied(value))
                if !isNested { parent = value.isEmpty ? key : nil }
                let name = isNested ? "\(parent ?? "") \(key)" : key
                fields.append(Field(key: name, values: Self.values(value)))
            } else if let last = fields.indices.last {
                if text.hasPrefix("- ") || fields[last].values.isEmpty {
                    fields[last].values.append(
                        Self.unquoted(text.hasPrefix("- ") ? text.dropFirst(2) : text[...]))
                } else {
                    fields[last].values[fields[last].values.count - 1] += " " + text
                }
            }
        }
        fields.removeAll { $0.values.isEmpty }
    }

    private static func holdsData(_ line: String) -> Bool {
        !TypedText.tidied(line).isEmpty && !line.hasPrefix("#")
    }

    private static func values(_ value: String) -> [String] {
        if ["", "|", ">", "|-", ">-", "|+", ">+", "null", "~", "\"\"", "''"].contains(value) { return [] }
        guard value.hasPrefix("["), value.hasSuffix("]") else { return [unquoted(value[...])] }
        return SourceText.commaSeparated(String(value.dropFirst().dropLast())).map { unquoted($0[...]) }
    }

    private static func unquoted(_ value: Substring) -> String {
        guard value.count > 1, let quote = value.first, "\"'".contains(quote), value.last == quote else {
            return String(value)
        }
        return String(value.dropFirst().dropLast().replacing(quote == "'" ? "''" : "\\\"", with: [quote]))
    }
}
