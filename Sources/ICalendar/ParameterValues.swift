// The escapes of RFC 6868. libical 3.0 leaves a caret single, so "^n" would come back as a line break.

extension Parameter {
    private static let escapes: [Unicode.Scalar: Unicode.Scalar] = ["^": "^", "\"": "'", "\n": "n"]

    static func written(value: String) -> String {
        var written = String.UnicodeScalarView()
        for scalar in value.unicodeScalars {
            if escapes[scalar] != nil { written.append("^") }
            written.append(escapes[scalar] ?? scalar)
        }
        let needsQuotes = value.utf8.contains { ",;:".utf8.contains($0) }
        return needsQuotes ? "\"\(String(written))\"" : String(written)
    }

    static func value(writtenAs text: String) -> String {
        var value = String.UnicodeScalarView()
        var rest = text.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            if scalar == "^", let escape = escapes.first(where: { $0.value == rest.first }) {
                value.append(escape.key)
                rest.removeFirst()
            } else if scalar != "\"" {
                value.append(scalar)
            }
        }
        return String(value)
    }
}
