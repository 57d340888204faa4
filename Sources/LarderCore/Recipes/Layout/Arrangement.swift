/// Writes a recipe again, with its ingredients at the steps that were chosen for them.
struct Arrangement {
    private let outline: Outline
    private let ending: Substring
    private var removed: Set<Int>
    /// What goes above a step's line, in blocks that blank lines part.
    private var inserted: [Int: [[TextLine]]] = [:]

    /// `places` has a step for each member of each group.
    init(_ outline: Outline, places: [[Int]]) {
        self.outline = outline
        ending = outline.lines.first?.source.ending ?? "\n"
        removed = Set(outline.stockHeaders + outline.groups.flatMap(\.members))
        let spans = places.map { ($0.min() ?? 0)...($0.max() ?? 0) }
        let moving = outline.groups.indices.filter {
            outline.groups[$0].header != nil && !outline.groups[$0].leadsSteps
        }
        // Headers can move whole if each group has a stretch of steps to itself, and no other header does.
        let makesSections =
            outline.steps.allSatisfy { $0.heading == nil }
            && moving.allSatisfy { one in
                spans.indices.allSatisfy { other in
                    other == one || spans[other].upperBound < spans[one].lowerBound
                        || moving.contains(other) && spans[other].lowerBound > spans[one].upperBound
                }
            }
        removed.formUnion(moving.compactMap { outline.groups[$0].header })
        var arrivals: [Int: [Int]] = [:]
        // Those without a header come first, so that none seems to stand under another's.
        for group in outline.groups.indices.filter({ !moving.contains($0) }) + moving {
            for step in Set(places[group]) { arrivals[step, default: []].append(group) }
        }
        var previous: (group: Int, heading: Int?)?
        for (step, groups) in arrivals.sorted(by: { $0.key < $1.key }) {
            let (line, heading) = (outline.steps[step].line, outline.steps[step].heading)
            var blocks: [[TextLine]] = [[]]
            for group in groups {
                let members = zip(outline.groups[group].members, places[group]).filter { $1 == step }
                    .map { outline.lines[$0.0].source }
                let goesOn = previous?.group == group && previous?.heading == heading
                previous = (group, heading)
                guard moving.contains(group), let header = outline.groups[group].header, !goesOn,
                    !says(heading, allOf: header)
                else {
                    blocks[0] += members
                    continue
                }
                let caption = TextLine(content: "> \(outline.lines[header].body)", ending: ending)
                blocks += [[makesSections ? outline.lines[header].source : caption], members]
            }
            inserted[line] = blocks.filter { !$0.isEmpty }
        }
    }

    /// Whether "Make the sauce" makes "For the sauce" needless.
    private func says(_ heading: Int?, allOf header: Int) -> Bool {
        guard let heading else { return false }
        let (said, wanted) = (Prose(outline.lines[heading].text), Prose(outline.lines[header].text))
        return Set(wanted.topic).isSubset(of: said.words.map(\.key)) && !wanted.topic.isEmpty
    }

    var text: String {
        var written: [TextLine] = []
        var isAfterGap = false
        var endsInBlank: Bool { written.last?.content.trimmed.isEmpty != false }
        let blank = TextLine(content: "", ending: ending)
        let isSpaced = outline.lines.dropLast().contains { $0.source.content.trimmed.isEmpty }
        for (number, line) in outline.lines.enumerated() {
            let isBlank = line.source.content.trimmed.isEmpty
            if removed.contains(number) {
                isAfterGap = true
                continue
            }
            // The blank lines on both sides of what was taken out become one.
            if isAfterGap, isBlank, endsInBlank { continue }
            isAfterGap = false
            for block in inserted[number] ?? [] {
                if isSpaced, !endsInBlank { written.append(blank) }
                written += isSpaced ? block + [blank] : block
            }
            written.append(line.source)
        }
        if isAfterGap, endsInBlank { _ = written.popLast() }
        // Without a title, a step or header that has come to stand first would be read as one.
        let first = written.lazy.map { RecipeLine($0, isFirst: true) }.first { $0.kind != .blank }
        if first?.kind == .title, !outline.lines.contains(where: { $0.kind == .title }) {
            written.insert(TextLine(content: "#", ending: ending), at: 0)
        }
        return written.enumerated().map { number, line in
            String(line.content) + (line.ending.isEmpty && number < written.count - 1 ? ending : line.ending)
        }.joined()
    }
}
