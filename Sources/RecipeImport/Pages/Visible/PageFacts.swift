/// The servings and times that a page shows round its ingredients.
struct PageFacts {
    /// The words of each short line.
    private let facts: [[String]]

    init(on page: Page, around node: Int?) {
        let middle = node.flatMap { node in page.lines.firstIndex { $0.first >= node } }
        let lines = middle.map { page.lines[max(0, $0 - 40)...].prefix(70) }?.map(\.text) ?? []
        facts = lines.indices.filter { lines[$0].utf8.count < 90 && !lines[$0].endsSentence }.map { index in
            // A label's value may be in the line after it.
            let value =
                lines.dropFirst(index + 1).first.flatMap {
                    $0.utf8.count < 24 && $0.startsWithNumeral ? $0.terms : nil
                } ?? []
            let isValue = value.allSatisfy {
                $0.startsWithNumeral || Vocabulary.times.contains($0) || Vocabulary.yields.contains($0)
            }
            return lines[index].terms + (isValue && !lines[index].hasNumeral ? value : [])
        }
    }

    var yield: String? {
        facts.lazy.compactMap { terms -> String? in
            guard let at = terms.firstIndex(where: Vocabulary.yields.contains) else { return nil }
            let isCount = { (term: String) in Int(term).map((1...999).contains) == true }
            if at > 0, isCount(terms[at - 1]), !Vocabulary.yieldVerbs.contains(terms[at]) {
                return "\(terms[at - 1]) \(terms[at])"
            }
            guard let count = terms[at...].prefix(3).firstIndex(where: isCount) else { return nil }
            let isThings = ["makes", "yield", "yields"].contains(terms[at]) && count == terms.count - 2
            return terms[count...].prefix(isThings ? 2 : 1).joined(separator: " ")
        }.first
    }

    func minutes(_ names: Set<String>) -> Int? {
        facts.lazy.compactMap { terms -> Int? in
            guard let at = terms.firstIndex(where: names.contains),
                let count = terms[at...].prefix(4).firstIndex(where: \.startsWithNumeral)
            else { return nil }
            let span = terms[count...].prefix { $0.startsWithNumeral || Vocabulary.times.contains($0) }
            return span.contains(where: Vocabulary.times.contains)
                ? Minutes.read(span.joined(separator: " ")) : nil
        }.first
    }

}
