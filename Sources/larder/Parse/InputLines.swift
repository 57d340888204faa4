import Foundation
import LarderCore

/// Standard input as lines, however an editor saved it: in UTF-8, UTF-16 or Windows-1252, with any line ending.
struct InputLines {
    private var pending: [UInt8] = []
    private var isAtStart = true
    /// A line that ended in CR may be followed by an LF, which is then no new line.
    private var lastByte: UInt8?

    private static let (lineFeed, carriageReturn) = (UInt8(ascii: "\n"), UInt8(ascii: "\r"))

    /// The lines that have arrived, so that a line typed at a terminal is answered at once. Nil at the end.
    mutating func next() throws(Problem) -> [String]? {
        while var piece = try Self.read() {
            if isAtStart, let encoding = TextFile.wideEncoding(of: piece) {
                while let more = try Self.read() { piece += more }
                guard let text = String(data: piece, encoding: encoding) else { throw .brokenUTF16 }
                piece = Data(text.utf8)
            }
            if isAtStart, piece.starts(with: [0xEF, 0xBB, 0xBF]) { piece = piece.dropFirst(3) }
            isAtStart = false
            let lines = lines(endingIn: Array(piece))
            if !lines.isEmpty { return lines }
        }
        return pending.isEmpty ? nil : lines(endingIn: [Self.lineFeed])
    }

    private mutating func lines(endingIn bytes: [UInt8]) -> [String] {
        var lines: [String] = []
        var start = 0
        for (index, byte) in bytes.enumerated() {
            defer { lastByte = byte }
            guard byte == Self.lineFeed || byte == Self.carriageReturn else { continue }
            if byte == Self.carriageReturn || lastByte != Self.carriageReturn {
                lines.append(Self.text(pending + bytes[start..<index]))
                pending = []
            }
            start = index + 1
        }
        pending += bytes[start...]
        return lines
    }

    private static func text(_ bytes: [UInt8]) -> String {
        let text = String(decoding: bytes, as: UTF8.self)
        return text.utf8.elementsEqual(bytes) ? text : String(bytes: bytes, encoding: .windowsCP1252) ?? text
    }

    /// The next piece of standard input, or nil at its end.
    static func read() throws(Problem) -> Data? {
        var bytes = [UInt8](repeating: 0, count: 1 << 16)
        let count = Foundation.read(STDIN_FILENO, &bytes, bytes.count)
        guard count >= 0 else {
            throw Problem(
                code: "input_failed", cause: "Standard input could not be read.",
                remedy: "Give it a text file, or pipe text into it.")
        }
        return count == 0 ? nil : Data(bytes[..<count])
    }
}

extension Problem {
    fileprivate static let brokenUTF16 = Problem(
        code: "not_text", cause: "The input begins as UTF-16 text, but does not go on as that.",
        remedy: "Save it as plain text in UTF-8.")
}
