import Foundation
import LarderCore

/// A line of the training data, which gives each field as text and not word by word.
struct LabelledLine: Decodable {
    let text: String
    let name: String
    let otherNames: [String]?
    let size: String?
    let preparation: String?
}

/// A sentence with the right role for each word.
struct Example {
    let features: Features
    let roles: [Role]

    /// Nil if the line's name cannot be found among its words.
    init?(_ line: LabelledLine) {
        let sentence = Sentence(Entry(asTyped: line.text).name)
        let stems = sentence.words.map { Self.stems($0.text) }
        let outsideBrackets = stems.indices.filter { !sentence.words[$0].isBracketed }
        let names = ([line.name] + (line.otherNames ?? [])).compactMap {
            Self.find(Self.stems($0), in: stems, among: outsideBrackets)
        }
        guard var name = names.max(by: { $0.count < $1.count }), let start = name.first, let end = name.last
        else { return nil }
        // The size is part of what one buys, and so is a last word that the labels count as the unit.
        name +=
            Self.find(Self.stems(line.size ?? ""), in: stems, among: outsideBrackets.filter { $0 < end })
            ?? []
        if end + 1 < stems.count, sentence.words[end + 1].gap == .space,
            Self.trailingUnits.contains(stems[end + 1].joined())
        {
            name.append(end + 1)
        }
        let others = stems.indices.filter { !name.contains($0) }
        let wanted = Self.stems(line.preparation ?? "")
        let preparation =
            Self.find(wanted, in: stems, among: others)
            ?? others.filter { !stems[$0].isEmpty && stems[$0].allSatisfy(wanted.contains) }
        var roles: [Role] = stems.indices.map {
            name.contains($0) ? .name : preparation.contains($0) ? .preparation : .note
        }
        // A number goes with the words around it.
        for index in roles.indices.dropFirst() where stems[index].isEmpty && outsideBrackets.contains(index) {
            let next = stems[index...].firstIndex { !$0.isEmpty }
            if next.map({ roles[$0] }) == roles[index - 1] { roles[index] = roles[index - 1] }
        }
        if start > 0, stems[start - 1].isEmpty, outsideBrackets.contains(start - 1),
            line.name.first?.isNumber == true
        {
            roles[start - 1] = .name
        }
        self.roles = roles
        features = Features(sentence)
    }

    private static let trailingUnits = Set(
        stems("clove sprig stalk bulb head rib stick slice spear wedge leaf"))

    /// The closest set of words that spell `wanted` in order.
    private static func find(_ wanted: [String], in stems: [[String]], among indices: [Int]) -> [Int]? {
        let matches = indices.indices.compactMap { start -> [Int]? in
            var rest = wanted[...]
            let match = indices[start...].filter { index in
                guard !stems[index].isEmpty, rest.starts(with: stems[index]) else { return false }
                rest = rest.dropFirst(stems[index].count)
                return true
            }
            return rest.isEmpty ? match : nil
        }
        return matches.min { ($0.last ?? 0) - ($0.first ?? 0) < ($1.last ?? 0) - ($1.first ?? 0) }
    }

    /// Runs of letters, without the plural endings that the labels sometimes drop.
    private static func stems(_ text: String) -> [String] {
        text.lowercased().split { !$0.isLetter }.map { word in
            var stem = word
            while stem.count > 2, let last = stem.last, "seiy".contains(last) { stem.removeLast() }
            return stem.last == "f" ? stem.dropLast() + "v" : String(stem)
        }
    }
}
