import Foundation
import LarderCore

/// A regular expression that is written in the source, and ignores case.
struct TextPattern: Sendable {
    private let expression: NSRegularExpression

    init(_ pattern: String) {
        guard let expression = try? NSRegularExpression(pattern: pattern, options: .caseInsensitive) else {
            preconditionFailure("Not a regular expression: \(pattern)")
        }
        self.expression = expression
    }

    /// Labels and markers are short, so only this much is searched, and no long line makes a search slow.
    private static let mostSearchedScalars = 400

    func matches(_ text: String) -> Bool { match(text) != nil }

    /// The groups of the first match, of which the first is the whole, and the text that follows it.
    func match(_ text: String) -> (groups: [String], rest: String)? {
        let scalars = text.unicodeScalars
        let isShort = text.utf8.count <= Self.mostSearchedScalars
        let start = NSString(string: isShort ? text : String(scalars.prefix(Self.mostSearchedScalars)))
        guard let found = expression.firstMatch(in: String(start), range: NSRange(0..<start.length)) else {
            return nil
        }
        let groups = (0..<found.numberOfRanges).map(found.range).map {
            $0.location == NSNotFound ? "" : start.substring(with: $0)
        }
        return (groups, String(decoding: text.utf16.dropFirst(found.range.upperBound), as: UTF16.self))
    }
}

/// Words and phrases to look up without regard to case, accents, punctuation or plurals.
struct PhraseSet: Sendable, ExpressibleByStringLiteral {
    private let keys: Set<String>

    /// From phrases between commas and line ends.
    init(stringLiteral phrases: String) {
        keys = Set(phrases.split { $0 == "," || $0 == "\n" }.map { Folding.key(String($0)) })
    }

    func contains(_ phrase: String) -> Bool { phrase.utf8.count < 100 && contains(key: Folding.key(phrase)) }

    func contains(key: String) -> Bool { keys.contains(key) }
}
