extension Recipe {
    /// Comparing more would hold up every other write, and take a hundred times the text's memory.
    static let mostMergedLines = 10_000

    /// Both sides' edits of `base`, line by line. Nil if they changed one line in different ways, or one
    /// changed a line that the other deleted. Where both added lines at one place, ours come first.
    /// Nil too if a text has over `mostMergedLines`.
    package static func merged(base: String, ours: String, theirs: String) -> String? {
        if ours.utf8.elementsEqual(base.utf8) { return theirs }
        if theirs.utf8.elementsEqual(base.utf8) || theirs.utf8.elementsEqual(ours.utf8) { return ours }
        guard let old = Version(base), let one = Version(ours), let other = Version(theirs) else {
            return nil
        }
        let (ourEdits, theirEdits) = (
            Edits(from: old.lines, to: one.lines), Edits(from: old.lines, to: other.lines)
        )
        var lines: [MergeLine] = []
        for (index, line) in old.lines.enumerated() {
            lines += both(ourEdits.added[index], theirEdits.added[index])
            switch (ourEdits.became[index], theirEdits.became[index]) {
            case (nil, nil): continue
            case (let kept?, nil), (nil, let kept?):
                guard kept.key == line.key else { return nil }
            case (let mine?, let yours?):
                guard let chosen = choose(mine, yours, from: line) else { return nil }
                lines.append(chosen)
            }
        }
        lines += both(ourEdits.added[old.lines.count], theirEdits.added[old.lines.count])
        let mark = one.mark == old.mark ? other.mark : one.mark
        let ending = (one.ending == old.ending ? other.ending : one.ending) ?? old.ending ?? "\n"
        return mark + lines.map(\.content).joined(separator: ending)
    }

    private static func choose(_ ours: MergeLine, _ theirs: MergeLine, from base: MergeLine) -> MergeLine? {
        if ours.key == theirs.key { return ours.content == base.content ? theirs : ours }
        return ours.key == base.key ? theirs : theirs.key == base.key ? ours : nil
    }

    /// What both added stands once, if one side's lines are all among the other's.
    private static func both(_ ours: [MergeLine], _ theirs: [MergeLine]) -> [MergeLine] {
        let (short, long) = ours.count < theirs.count ? (ours, theirs) : (theirs, ours)
        var missing = short[...]
        for line in long where line.key == missing.first?.key { missing.removeFirst() }
        return missing.isEmpty ? long : ours + theirs
    }
}

/// A text's lines, apart from how its editor saves them.
private struct Version {
    let lines: [MergeLine]
    let mark: String
    let ending: String?

    init?(_ text: String) {
        mark = text.unicodeScalars.first == "\u{FEFF}" ? "\u{FEFF}" : ""
        let unmarked = String(text[...].dropping(mark.isEmpty ? 0 : 1))
        let all = Array(TextLine.all(in: unmarked).prefix(Recipe.mostMergedLines + 1))
        guard all.count <= Recipe.mostMergedLines else { return nil }
        lines = all.map { MergeLine(content: $0.content, key: Array($0.content.trimmedAtEnd.utf8)) }
        ending = all.dropLast().first.map { String($0.ending) }
    }
}

struct MergeLine {
    let content: Substring
    /// Without the spaces at its end, which many editors strip from every line.
    let key: [UInt8]
}
