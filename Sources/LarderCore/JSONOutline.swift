import Foundation

/// What Foundation's decoder lets through: deep nesting, a comma before a bracket, and anything at all in
/// keys and in values that nobody reads.
struct JSONOutline {
    private enum Place { case outside, inString, afterBackslash }

    private static let deepestNesting = 64

    private var place = Place.outside
    private var depth = 0
    private var lastMark: Unicode.Scalar = " "
    /// A number, true, false or null, as far as it has been read.
    private var literal = ""

    static func check(_ data: Data) throws(Problem) {
        var outline = JSONOutline()
        for byte in data { try outline.read(Unicode.Scalar(byte)) }
        guard String(decoding: data, as: UTF8.self).utf8.elementsEqual(data) else {
            throw JSON.malformed("The JSON is not encoded as UTF-8.")
        }
    }

    private mutating func read(_ byte: Unicode.Scalar) throws(Problem) {
        switch (place, byte) {
        case (.outside, _): try readOutside(byte)
        case (.afterBackslash, _): place = .inString
        case (.inString, "\""): place = .outside
        case (.inString, "\\"): place = .afterBackslash
        case (.inString, ..<" "):
            throw JSON.malformed(
                "A JSON string holds a line break or other control character that is not escaped.")
        case (.inString, _): break
        }
    }

    private mutating func readOutside(_ byte: Unicode.Scalar) throws(Problem) {
        switch byte {
        case " ", "\t", "\r", "\n": return
        case "[", "{": depth += 1
        case "]", "}": depth -= 1
        case "\"": place = .inString
        case ",", ":": break
        default:
            lastMark = byte
            return literal.unicodeScalars.append(byte)
        }
        if lastMark == ",", byte == "]" || byte == "}" {
            throw JSON.malformed("The JSON has a comma before a closing bracket.")
        }
        guard literal.isEmpty || Double(literal) != nil || ["true", "false", "null"].contains(literal) else {
            throw JSON.malformed("This is not valid JSON.")
        }
        guard depth <= Self.deepestNesting else {
            throw Problem(
                code: "json_too_deep",
                cause: "The JSON is nested more than \(Self.deepestNesting) levels deep.",
                remedy: "Send only the fields that the request needs.")
        }
        (lastMark, literal) = (byte, "")
    }
}
