import Crypto
import Foundation
import LarderCore

/// A way in which a new file can be the one that a recipe has lost.
enum Likeness: Hashable {
    case whole(digest: Data)
    /// All but the first line.
    case body(digest: Data)
    case title(String)

    /// The surest first.
    static func all(of text: String) -> [Likeness] {
        let body = Data(lines(of: text).dropFirst().joined(separator: [0x0A]))
        return [.whole(digest: Crypto.sha256(text))]
            + (body.isEmpty ? [] : [.body(digest: Crypto.sha256(body))]) + [.title(Recipe(text).title)]
    }

    /// Whether one could be an edit of the other: they have one title, or half of their lines.
    static func areAlike(_ first: String, _ second: String) -> Bool {
        let (some, others) = (Set(lines(of: first)), Set(lines(of: second)))
        return 2 * some.intersection(others).count >= max(some.count, others.count)
            || Recipe(first).title == Recipe(second).title
    }

    private static func lines(of text: String) -> [ArraySlice<UInt8>] {
        Array(text.utf8).split { $0 == 0x0A || $0 == 0x0D }
    }
}
