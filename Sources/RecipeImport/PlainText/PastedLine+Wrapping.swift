extension PastedLine {
    /// Joins what a mail program wrapped, and what a page set on lines of their own: "Serves" and "4".
    static func joiningWrapped(_ lines: [PastedLine]) -> [PastedLine] {
        let margin = wrappingMargin(of: lines)
        var (joined, first) = (Array(lines.prefix(1)), 0)
        for (index, var line) in lines.enumerated().dropFirst() {
            let start = lines[first]
            if index == first + 1 && line.completes(start)
                || line.continues(start, after: lines[index - 1], margin: margin)
            {
                joined[joined.count - 1].text += " " + line.text
            } else {
                // A step's number, on a line of its own.
                if index == first + 1, Int(start.text) != nil, line.marker == .none { line.marker = .number }
                joined.append(line)
                first = index
            }
        }
        return joined
    }

    /// The column that the text was wrapped at, if it was.
    private static func wrappingMargin(of lines: [PastedLine]) -> Int? {
        let widths = lines.filter { $0.text.contains(" ") }.map(\.width).sorted(by: >)
        // A few lines may be wider, as with a long link in them.
        return widths.prefix(3 + widths.count / 40).filter((38...120).contains).first { margin in
            zip(lines, lines.dropFirst()).contains { line, next in
                line.width <= margin && next.wouldNotFit(after: line, margin: margin)
                    && line.text.last?.isLetter == true
                    && next.text.first?.isLowercase == true && next.marker == .none && !next.followsBlank
                    && next.text.contains { ".!".contains($0) }
            }
        }
    }

    private func wouldNotFit(after line: PastedLine, margin: Int) -> Bool {
        line.width + 1 + text.prefix { $0 != " " }.count > margin - 3
    }

    private static let bareAmount = TextPattern(
        #"^\p{N}[\p{N} /.,–-]{0,8}(k?g|[mcd]?l|oz|lbs?|cups?|tb?sps?|t(ea|able)spoons?|ounces?|pounds?|el|tl)?$"#
    )
    private static let openEnd = TextPattern(#"(,| (and|or|of|into|for|the|a|to|with|in|plus)|\([^)]*)$"#)

    private func completes(_ start: PastedLine) -> Bool {
        guard marker == .none, start.text.utf8.count < 40, text.utf8.count < 80 else { return false }
        if text.first?.isNumber == true, LabelledFact.isMeasure(start.text) {
            return LabelledFact.all(in: start.text + (start.text.hasSuffix(":") ? " " : ": ") + text) != nil
                && (SectionHeading(start.text) == nil || text.count < 16 && text.last?.isLetter == true)
        }
        return !followsBlank && text.first?.isLetter == true && Self.bareAmount.matches(start.text)
            && LineEvidence(self).ingredient > -1 && SectionHeading(text) == nil
    }

    private func continues(_ start: PastedLine, after previous: PastedLine, margin: Int?) -> Bool {
        guard !followsBlank, !start.marker.isHeading else { return false }
        if marker == .quote { return start.marker == .quote && text.first?.isLowercase == true }
        guard marker == .none else { return false }
        let endsSentence = previous.text.last.map(".!?:".contains) == true
        if endsSentence || text.hasSuffix(":"), SectionHeading(text) != nil { return false }
        if start.marker != .none, indent > start.indent { return true }
        let isOpen = Self.openEnd.matches(String(previous.text.suffix(200)))
        if isOpen, previous.width >= 38, text.first?.isLowercase == true { return true }
        guard let margin, wouldNotFit(after: previous, margin: margin),
            LineRole(self).isContent || !endsSentence,
            LineRole(start).canWrap
        else { return false }
        if LineEvidence(start).startsWithAmount {
            return isOpen || text.first == "("
                || text.first?.isLowercase == true && !LineEvidence(self).startsWithAmount
        }
        // After a full stop only the layout tells: the paragraph has a marker, or blank lines round it.
        return !endsSentence || start.marker != .none || start.followsBlank
    }
}
