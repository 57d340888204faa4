import LarderCore

/// Picks the title among the lines that stand before the ingredients.
enum TitleLine {
    static func index(in lines: [TextParts.Line], opening count: Int) -> Int? {
        let opening = lines.prefix(count)
        let named = opening.firstIndex { line in
            if case .facts(let facts) = line.role, case .title? = facts.first { return true }
            return line.pasted.marker == .heading(level: 1) && line.opens == nil
        }
        if let named { return named }
        let start = TextParts.messageStart(in: Array(opening))
        let candidates = opening.indices.filter { $0 >= start && isCandidate(at: $0, in: lines) }
        let repeats = Dictionary(lines.map { (Folding.key($0.pasted.text), 1) }, uniquingKeysWith: +)
        func score(_ index: Int) -> Int {
            let (line, next) = (lines[index], lines[(index + 1)...].first)
            // In a note it comes first. In a page it is said twice, and the text follows it.
            return (index == candidates.first && candidates.count <= 3 ? 4 : 0)
                + (repeats[Folding.key(line.pasted.text), default: 0] > 1 ? 3 : 0)
                + (next?.role.isContent != true || next?.evidence.isProse == true ? 2 : 0)
                + (line.evidence.namesFood ? 1 : 0) + (line.evidence.words > 1 ? 1 : 0)
                + (line.pasted.marker.isHeading ? 2 : 0) - (line.evidence.endsSentence ? 3 : 0)
        }
        return candidates.max { score($0) < score($1) }
            ?? opening.firstIndex { if case .subject = $0.role { true } else { false } }
    }

    static func text(of line: TextParts.Line) -> String {
        if case .subject(let text) = line.role { return text }
        if case .facts(let facts) = line.role, case .title(let text)? = facts.first { return text }
        return String(line.pasted.text.dropLast(line.pasted.text.hasSuffix(":") ? 1 : 0))
    }

    private static let speech = TextPattern(
        #"^(here(['’]s| is| you| it)|this is|i|i['’]\w+|as promised|for the)\b"#)

    private static func isCandidate(at index: Int, in lines: [TextParts.Line]) -> Bool {
        let line = lines[index]
        if index > 0, case .farewell = lines[index - 1].role { return false }
        let isSentence = line.evidence.endsSentence && line.evidence.words > (index == 0 ? 7 : 4)
        return line.role.isContent && line.evidence.words <= (index == 0 ? 20 : 14) && !isSentence
            && !speech.matches(line.pasted.text)
    }
}
