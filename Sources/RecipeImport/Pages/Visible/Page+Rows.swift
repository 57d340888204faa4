extension Page {
    /// The lines, with the cells of each ingredient joined: sites set amount, name and remark in boxes of their own.
    func rows(from lines: [PageLine]) -> [Row] {
        var single = lines.map { Row($0, on: self) }
        for index in single.indices.dropLast()
        where single[index].shape != "ul>li" && Int(lines[index].text).map((1...40).contains) == true {
            let next = single[index + 1]
            if next.kind == .prose || next.text.endsSentence && next.text.utf8.count > 50 {
                single[index] = Row(lines[index], as: .stepNumber, on: self)
            }
        }
        // "Prepare the ingredients:" heads a step.
        for index in single.indices.dropLast()
        where single[index].part == .ingredients && single[index + 1].kind == .prose {
            if Vocabulary.purpose(in: lines[index].text) == lines[index].text {
                single[index] = Row(lines[index], as: .other, on: self)
            }
        }
        var spans: [Int: Range<Int>] = [:]
        var builds: Set<String> = []
        for index in single.indices where isAmount(at: index, in: single) {
            guard let (box, span) = box(around: index, in: lines), areCells(single[span]) else { continue }
            spans[span.lowerBound] = span
            if !labels[box].isEmpty { builds.insert(labels[box]) }
        }
        var (rows, index) = ([Row](), 0)
        while index < single.count {
            var span = spans[index] ?? index..<index + 1
            if let item = lines[index].item {
                let end = lines[index...].prefix(9).prefix { $0.item == item }.endIndex
                if index == 0 || lines[index - 1].item != item, areCells(single[index..<end]) {
                    span = index..<end
                }
            } else if !builds.isEmpty, let (box, alike) = box(around: index, in: lines),
                alike.lowerBound == index, builds.contains(labels[box]), areCells(single[alike])
            {
                span = alike
            }
            rows.append(span.count == 1 ? single[index] : Row(joined(single[span]), on: self))
            index = span.upperBound
        }
        return rows
    }

    /// An unknown unit, as in "1 head", shows in being set otherwise than the name after it.
    private func isAmount(at index: Int, in rows: [Row]) -> Bool {
        guard rows[index].line.item == nil else { return false }
        guard rows[index].isMeasured, index + 1 < rows.count else { return rows[index].kind == .amount }
        let next = rows[index + 1]
        return next.kind == .other && !next.isSubheading
            && (next.shape != rows[index].shape || labels[next.line.block] != labels[rows[index].line.block])
            && rows[index].text.terms.count == 2
    }

    /// The smallest element that holds the line and a neighbour, and the few lines that it holds.
    private func box(around index: Int, in lines: [PageLine]) -> (box: Int, span: Range<Int>)? {
        let boxes = [index - 1, index + 1].filter(lines.indices.contains).map {
            document.ancestor(of: lines[$0].first, and: lines[index].first)
        }
        guard let box = boxes.max() else { return nil }
        let near = lines.indices.clamped(to: index - 5..<index + 6).filter {
            document.subtree(box).contains(lines[$0].first)
        }
        guard let first = near.first, near.count <= 5 else { return nil }
        return (box, first..<first + near.count)
    }

    private func areCells(_ rows: ArraySlice<Row>) -> Bool {
        guard (2...8).contains(rows.count), Set(rows.map(\.line.block)).count == rows.count else {
            return false
        }
        let shown = rows.filter { !$0.line.isHidden }
        return shown.count { $0.isMeasured && !$0.text.hasPrefix("(") } <= 1
            && !shown.contains {
                $0.kind == .prose && (shown.first?.kind != .amount || $0.shape != "ul>li")
                    || $0.kind == .stepNumber || $0.part != nil
            }
    }

    private func joined(_ rows: ArraySlice<Row>) -> PageLine {
        var cells = rows.filter { $0.line.look != .control && $0.line.isHidden == rows.first?.line.isHidden }
        var line = (cells.first ?? rows[rows.startIndex]).line
        // An amount in the right-hand column goes first, where it can be read and scaled. Chinese and Japanese
        // always put it last.
        let isAlphabetic = line.text.unicodeScalars.allSatisfy { $0.value < 0x3000 }
        if cells.last?.kind == .amount, isAlphabetic, !line.text.startsWithNumeral {
            cells.insert(cells.removeLast(), at: 0)
        }
        line.text = cells.map(\.text).joined(separator: " ").nonEmpty ?? line.text
        for cell in cells {

            if cell.line.look != line.look { line.look = .plain }
        }
        return line
    }

    /// The innermost of the node and its nearest ancestors whose class or id holds one of the words.
    func element(around node: Int, labelled words: [String], within levels: Int) -> Int? {
        document.ancestors(of: node).prefix(levels).first { element in
            !["body", "html", "article", "main"].contains(document[element].name)
                && labels[element].utf8.count < 200
                && words.contains(where: labels[element].holds)
        }
    }
}
