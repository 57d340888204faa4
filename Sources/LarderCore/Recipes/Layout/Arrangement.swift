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
        // Those without a caption come first, so that none seems to stand under another's.
        for index in outline.groups.indices.filter({ !moving.contains($0) }) + moving {
            let group = outline.groups[index]
            let header = moving.contains(index) ? group.header : nil
            if let header { removed.insert(header) }
            for step in Set(places[index]).sorted() {
                let members = zip(group.members, places[index]).filter { $1 == step }.map {
                    outline.lines[$0.0].source
                }
                var caption: TextLine?
                if let header, makesSections {
                    caption = step == spans[index].lowerBound ? outline.lines[header].source : nil
                } else if let header, !says(outline.steps[step].heading, allOf: header) {
                    caption = TextLine(content: "> \(outline.lines[header].body)", ending: ending)
                }
                insert(members, under: caption, above: outline.steps[step].line)
            }
        }
    }

    private mutating func insert(_ members: [TextLine], under caption: TextLine?, above line: Int) {
        var blocks = inserted[line] ?? []
        if let caption {
            blocks += [[caption], members]
        } else if blocks.isEmpty {
            blocks = [members]
        } else if RecipeLine(blocks[0][0], isFirst: false).kind == .ingredient {
            blocks[0] += members
        } else {
            blocks.insert(members, at: 0)
        }
        inserted[line] = blocks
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
