/// Finds the likeliest way to cut a text into its parts, by Viterbi's method: each line scores for the part
/// that it stands in, and each change of part has a price, unless a heading makes it.
enum TextParts {
    struct Line {
        let pasted: PastedLine
        var role: LineRole
        let evidence: LineEvidence
        /// Whether blank lines set it apart as they do a title or a header, and no ingredient.
        var standsApart = false

        var opens: TextPart? { if case .heading(let heading) = role { heading.part } else { nil } }

        init(_ pasted: PastedLine) {
            (self.pasted, role, evidence) = (pasted, LineRole(pasted), LineEvidence(pasted))
        }
    }

    static func lines(from pasted: some Collection<PastedLine>) -> [Line] {
        var lines = pasted.map(Line.init)
        let amounts = lines.filter(\.evidence.startsWithAmount)
        let isDoubleSpaced = amounts.count(where: \.pasted.followsBlank) * 4 > amounts.count * 3
        for (index, next) in lines.dropFirst().enumerated() where !isDoubleSpaced {
            let line = lines[index]
            lines[index].standsApart =
                line.pasted.followsBlank && line.pasted.marker == .none && !line.evidence.startsWithAmount
                && (next.pasted.followsBlank || next.evidence.ingredient < -2 || !next.role.isContent)
        }
        dropFalseHeadings(in: &lines)
        return lines
    }

    /// A page says "Ingredients" in its menu and in its story too. The real heading has amounts under it.
    private static func dropFalseHeadings(in lines: inout [Line]) {
        let headings = lines.indices.filter { lines[$0].opens != nil }
        let first = headings.first { index in
            let below = lines[(index + 1)...].prefix(8).prefix { $0.opens == nil }
            return lines[index].opens == .ingredients
                && below.contains { $0.role.isContent && $0.evidence.ingredient >= 3 }
        }
        let start = first ?? lines.firstIndex { $0.opens == .ingredients || $0.evidence.ingredient >= 5 } ?? 0
        let hasLaterSteps = lines[start...].contains { $0.opens == .steps }
        for index in headings where index < start && (hasLaterSteps || lines[index].opens != .steps) {
            lines[index].role = .clutter
        }
    }

    /// Where the message with the recipe starts, below the replies that quote it.
    static func messageStart(in lines: [Line]) -> Int {
        lines.prefix { $0.evidence.ingredient < 3 || !$0.role.isContent }.lastIndex(where: \.role.isMail) ?? 0
    }

    static func parts(of lines: [Line]) -> [TextPart] {
        let all = TextPart.allCases
        let firstContent = lines[messageStart(in: lines)...].firstIndex { $0.role.isContent }
        var upcoming = [SectionHeading?](repeating: nil, count: lines.count + 1)
        for index in lines.indices.reversed() {
            if case .heading(let heading) = lines[index].role {
                upcoming[index] = heading
            } else {
                upcoming[index] = upcoming[index + 1]
            }
        }
        var scores = all.map { $0 == .opening ? 0 : -Double.infinity }
        var (origins, headed) = ([[TextPart]](), TextPart.opening)
        for (index, line) in lines.enumerated() {
            headed = line.opens ?? headed
            let best = all.map { part in
                let ways = all.map { from in
                    (from, scores[from.rawValue] - price(from, part, at: line, under: headed))
                }
                let (from, score) = ways.max { $0.1 < $1.1 } ?? (part, 0)
                let fit = fit(of: line, in: part, under: headed, before: upcoming[index])
                // The first line is the title, even if it is "3 bean chili".
                let isTitle = index == firstContent && part == .opening && line.pasted.marker != .bullet
                return (
                    from: from,
                    score: score + fit
                        + (isTitle
                            ? (line.evidence.hasMeasure && line.evidence.startsWithAmount ? 2 : 4.6) : 0)
                )
            }
            origins.append(best.map(\.from))
            scores = best.map(\.score)
        }
        var part = all.max { scores[$0.rawValue] < scores[$1.rawValue] } ?? .opening
        return origins.reversed().map { origin in
            defer { part = origin[part.rawValue] }
            return part
        }.reversed()
    }

    private static func price(_ from: TextPart, _ to: TextPart, at line: Line, under headed: TextPart)
        -> Double
    {
        if from == to || line.opens != nil { return 0 }
        if case .farewell = line.role { return to == .closing && from != .opening ? 0 : .infinity }
        guard line.role.isContent else { return .infinity }
        let relief = line.evidence.isLabel ? 2.5 : line.pasted.followsBlank ? 0.5 : 0
        return switch (from, to) {
        case (.opening, .ingredients), (.ingredients, .steps): relief > 0 ? 0.1 : 0.6
        case (.opening, .steps): 3
        case (.steps, .ingredients): (headed == .steps ? 12 : 6) - relief
        case (.notes, .ingredients): 12 - relief
        case (.notes, .steps) where headed == .notes && line.pasted.marker == .number: 12
        case (.steps, .closing), (.notes, .closing): 5
        case (.ingredients, .closing): 8
        default: .infinity
        }
    }

    private static func fit(
        of line: Line, in part: TextPart, under headed: TextPart, before next: SectionHeading?
    )
        -> Double
    {
        if let opened = line.opens { return part == opened ? 0 : -.infinity }
        if case .farewell = line.role { return part == .closing ? 4 : 0 }
        if case .clutter = line.role { return part == .closing ? 0.7 : 0 }
        guard line.role.isContent else { return 0 }
        // Headings on both sides leave no doubt.
        if headed == .opening, next?.part == .ingredients, next?.isBare == true {
            return part == .opening ? 0 : -50
        }
        if headed == .ingredients, next?.part == .steps { return part == .ingredients ? 0 : -50 }
        let evidence = line.evidence
        if evidence.isLabel { return part == .closing ? -1 : 0 }
        let isListed = line.pasted.marker == .bullet || line.pasted.marker == .number
        return switch part {
        case .opening: evidence.commands || line.pasted.marker == .number ? -1 : evidence.isProse ? 0.6 : 0
        case .ingredients: evidence.ingredient - (line.standsApart ? 2.5 : 0)
        case .steps: headed == .steps && isListed ? max(evidence.step, 0.5) : evidence.step
        case .notes: evidence.isProse || isListed ? 1 : -0.5
        case .closing: evidence.commands || isListed ? -2 : evidence.isProse ? -0.7 : 0.3
        }
    }
}
