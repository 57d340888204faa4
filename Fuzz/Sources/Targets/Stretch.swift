import Foundation

/// Lets a short input stand for a long one: whatever is between `⟦` and `⟧` is repeated, until the input has
/// grown by 30 KB. That shows up work that grows with the square of a length, and recursion with no bound.
enum Stretch {
    private typealias Part = (plain: Data, repeated: Data)

    static let (open, close) = ("⟦", "⟧")
    private static let growth = 30_000

    static func isMarked(_ input: Data) -> Bool {
        !input.cut(at: open).after.isEmpty
    }

    static func unmarked(_ input: Data) -> [UInt8] {
        Array(isMarked(input) ? joined(parts(of: input), times: 1) : input)
    }

    /// Each marked part is repeated as often as the others, so that two of them can nest.
    static func expanded(_ input: Data) -> Data {
        let parts = parts(of: input)
        return joined(parts, times: growth / max(1, parts.map(\.repeated.count).reduce(0, +)))
    }

    private static func parts(of input: Data) -> [Part] {
        var (parts, rest): ([Part], Data) = ([], input)
        while !rest.isEmpty {
            let (plain, marked) = rest.cut(at: open)
            let (repeated, after) = marked.cut(at: close)
            parts.append((plain, repeated))
            rest = after
        }
        return parts
    }

    private static func joined(_ parts: [Part], times: Int) -> Data {
        parts.reduce(into: Data()) { whole, part in
            whole += part.plain
            if !part.repeated.isEmpty { for _ in 0..<times { whole += part.repeated } }
        }
    }
}
