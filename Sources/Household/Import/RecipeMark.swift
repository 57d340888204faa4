import Crypto
import Foundation
import LarderCore

/// A hash by which a recipe is known again, whatever its layout, its notes and its photos.
struct RecipeMark: Hashable, Sendable {
    /// How much it means that two recipes share the mark.
    enum Weight: Sendable {
        /// They have one title, the same ingredients and the same steps.
        case sure
        /// They have two of these in common: the title, the ingredients and a source address.
        case likely
        /// They name one address, but a page can hold several recipes.
        case hint
    }

    /// Fewer say little: boiled eggs and poached eggs have the same.
    private static let tellingIngredients = 3
    private static let mostAddresses = 3

    let weight: Weight
    let hash: String

    private init(_ weight: Weight, _ parts: String...) {
        self.weight = weight
        hash = Crypto.sha256(parts.joined(separator: "\n\n")).prefix(12).hex
    }

    /// The surest first.
    static func all(of text: String) -> [RecipeMark] {
        var texts: [RecipeLine.Kind: [String]] = [:]
        for line in Recipe(Limit.readPart(of: text)).lines { texts[line.kind, default: []].append(line.text) }
        func folded(_ kind: RecipeLine.Kind) -> [String] { texts[kind, default: []].map(Folding.key) }

        // In any order of lines and of words, so that neither the layout nor the bars count.
        let lines = folded(.ingredient).map { $0.split(separator: " ").sorted().joined(separator: " ") }
        let ingredients = "ingredients " + lines.sorted().joined(separator: "\n")
        let title = "title " + folded(.title).joined()
        let steps = folded(lines.isEmpty && texts[.step] == nil ? .note : .step).joined(separator: " ")
        let addresses = texts[.note, default: []].flatMap(addresses).prefix(mostAddresses).map { "at " + $0 }

        var marks = [RecipeMark(.sure, title, ingredients, steps)]
        marks += addresses.map { RecipeMark(.likely, $0, title) }
        if lines.count >= tellingIngredients {
            marks += ([title] + addresses).map { RecipeMark(.likely, $0, ingredients) }
        }
        return marks + addresses.map { RecipeMark(.hint, $0) }
    }

    /// The web addresses in a note, without what varies between links to one page. A site's front page is
    /// left out, since it is the source of many recipes.
    private static func addresses(in note: String) -> [String] {
        note.split { $0.isWhitespace || "<>()[]".contains($0) }.compactMap { word in
            guard word.hasPrefix("http://") || word.hasPrefix("https://"),
                let parts = URLComponents(string: word.trimmingCharacters(in: [".", ",", ";"])),
                let host = parts.host?.lowercased()
            else { return nil }
            let path = parts.path.split(separator: "/").map(String.init)
            let query = (parts.queryItems ?? []).filter { !isTracking($0.name) }.map(\.description)
            guard !(path + query).isEmpty else { return nil }
            return ([String(host.trimmingPrefix("www."))] + path + query).joined(separator: "/")
        }
    }

    private static func isTracking(_ name: String) -> Bool {
        name.hasPrefix("utm_") || name.hasSuffix("clid")
    }
}
