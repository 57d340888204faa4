import Foundation
import LarderCore

/// A web address as people give it: whole, without its scheme, or inside a sentence that an app shared.
struct PreviewAddress: Equatable {
    /// With its scheme.
    let text: String
    /// What to try if the site has no https, where no scheme was typed.
    let fallback: String?

    private static let mostBytes = 8000

    init(in typed: String) throws(Problem) {
        guard typed.utf8.count <= Self.mostBytes else { throw .notAnAddress }
        let words = typed.split { $0.isWhitespace || "<>\"“”„«»「」。，\u{200B}\u{FEFF}".contains($0) }
        if let whole = words.lazy.compactMap(Self.fromScheme).first {
            // Alone, it was copied and not written, so a full stop at its end is its own.
            let isAlone = words.count == 1 && whole.startIndex == words[0].startIndex
            (text, fallback) = (String(isAlone ? whole : Self.withoutPunctuation(whole)), nil)
            return
        }
        let bare = words.map { Self.withoutPunctuation($0.drop { "([{'‘/".contains($0) }) }
            .filter(Self.startsWithHost)
        guard let best = bare.first(where: { $0.contains("/") }) ?? bare.first else {
            throw typed.contains("://") ? .notHTTP : .notAnAddress
        }
        (text, fallback) = ("https://" + best, "http://" + best)
    }

    private static func fromScheme(_ word: Substring) -> Substring? {
        let schemes = ["https://", "http://"].compactMap { word.range(of: $0, options: .caseInsensitive) }
        guard let first = schemes.min(by: { $0.lowerBound < $1.lowerBound }), first.upperBound < word.endIndex
        else { return nil }
        return word[first.lowerBound...]
    }

    /// A closing bracket stays if the address opened it.
    private static func withoutPunctuation(_ word: Substring) -> Substring {
        var word = word
        var unopened = word.count { ")]}".contains($0) } - word.count { "([{".contains($0) }
        while let last = word.last {
            if ")]}".contains(last), unopened > 0 {
                unopened -= 1
            } else if !".,;:!?'’…*".contains(last) {
                break
            }
            word.removeLast()
        }
        return word
    }

    private static func startsWithHost(_ word: Substring) -> Bool {
        let parts = word.prefix { !"/?#".contains($0) }.split(
            separator: ":", omittingEmptySubsequences: false)
        guard let host = parts.first, parts.count == 1 || (parts.count == 2 && UInt16(parts[1]) != nil)
        else { return false }
        let labels = host.split(separator: ".", omittingEmptySubsequences: false)
        guard labels.count > 1, let last = labels.last,
            labels.allSatisfy({ !$0.isEmpty && $0.allSatisfy { $0.isLetter || $0.isNumber || $0 == "-" } })
        else { return false }
        return (last.count > 1 && last.first?.isLetter == true)
            || (labels.count == 4 && labels.allSatisfy { UInt8($0) != nil })
    }
}
