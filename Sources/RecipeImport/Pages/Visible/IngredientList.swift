/// A run of rows that reads as a list of ingredients.
struct IngredientList {
    private static let labels = ["ingredi", "zutat"]

    private(set) var elements: [ImportedRecipe.Element] = []
    /// Of the page's rows.
    private(set) var span: Range<Int>
    /// Whether a heading or a class calls it ingredients.
    private(set) var isNamed = false
    private(set) var items: [Row] = []

    var withUnits: Int { items.count { $0.kind == .measured(hasUnit: true) } }

    var weight: Int {
        let links = items.count { $0.line.look == .link && !$0.isMeasured }
        let amounts = items.count { $0.isMeasured && $0.text.startsWithNumeral }
        let weight = min(withUnits, 12) + min(amounts, 12) + min(items.count - links, 8) + (isNamed ? 16 : 0)
        return items.first?.line.isHidden == true ? weight * 2 / 3 : weight
    }

    /// One heading over the whole list is the recipe's name again.
    var withoutLoneHeading: [ImportedRecipe.Element] {
        elements.dropFirst().contains(where: \.isHeading) ? elements : elements.filter { !$0.isHeading }
    }

    /// With the lists beside it, where each part of a dish has its own ingredients and then its steps.
    func parts(among lists: [IngredientList], on page: Page) -> [IngredientList] {
        func follows(_ next: IngredientList, _ last: IngredientList) -> Bool {
            guard let one = last.items.last, let other = next.items.first, one.shape == other.shape,
                min(last.withUnits, next.withUnits) > 0
            else { return false }
            let holders = [one, other].map {
                page.document[page.document[$0.line.item ?? $0.line.block].parent].parent
            }
            let between = page.rows[last.span.upperBound..<max(last.span.upperBound, next.span.lowerBound)]
            return holders[0] == holders[1] && between.count < 15 && next.elements.first?.isHeading == true
                && !between.contains { $0.part == .other || $0.part == .notes }
                && Wordbag(next.items.map(\.text)).share(in: Wordbag(last.items.map(\.text))) < 0.7
        }
        guard var first = lists.firstIndex(where: { $0.span == span }) else { return [self] }
        var last = first
        while first > 0, follows(lists[first], lists[first - 1]) { first -= 1 }
        while last + 1 < lists.count, follows(lists[last + 1], lists[last]) { last += 1 }
        return Array(lists[first...last])
    }

    static func all(on page: Page) -> [IngredientList] {
        var lists: [IngredientList] = []
        var (index, heading) = (0, Int?.none)
        while index < page.rows.count, lists.count < 200 {
            let row = page.rows[index]
            if row.part != nil { heading = row.part == .ingredients ? index : nil }
            let follows = heading.map { index - $0 <= 8 } == true
            let isPlainItem =
                row.kind == .other && row.line.item != nil && row.line.look == .plain && !row.isSubheading
            guard row.isMeasured || follows && isPlainItem else {
                index += 1
                continue
            }
            let list = IngredientList(around: index, after: lists.last?.span.upperBound ?? 0, on: page)
            if list.items.count > 1 { lists.append(list) }
            index = max(index + 1, list.items.count > 1 ? list.span.upperBound : 0)
        }
        return lists
    }

    private init(around seed: Int, after floor: Int, on page: Page) {
        let rows = page.rows
        var start = seed
        while start > max(floor, seed - 12), rows[start - 1].kind == .other,
            rows[start - 1].shape == rows[seed].shape,
            Self.areSiblings(rows[start - 1], rows[seed], on: page)
        {
            start -= 1
        }
        let nearest = (max(0, start - 10)..<start).last {
            rows[$0].part != nil && rows[$0].line.look != .plain || rows[$0].part == .ingredients
        }
        // Tabs put both headings above the ingredients.
        let heading = nearest.flatMap { [$0, max(0, $0 - 1)].first { rows[$0].part == .ingredients } }.flatMap
        {
            rows[$0].part == .ingredients ? $0 : nil
        }
        // Loose paragraphs before the first amount are ingredients only under a heading that says so.
        if rows[seed].line.item == nil, rows[start].line.block != rows[seed].line.block, heading == nil {
            start = seed
        }
        span = start..<start
        isNamed =
            heading != nil
            || page.element(around: rows[seed].line.first, labelled: Self.labels, within: 5) != nil
        if start > floor, rows[start - 1].isSubheading, rows[start - 1].part == nil {
            elements = [.heading(rows[start - 1].text)]
        }
        if let heading, heading == start - 1, let name = Vocabulary.purpose(in: rows[heading].text) {
            elements = [.heading(name)]
        }
        gather(like: rows[seed], on: page)

    }

    private mutating func gather(like seed: Row, on page: Page) {
        var between: [Row] = []
        for index in page.rows.indices.dropFirst(span.lowerBound).prefix(400) {
            let row = page.rows[index]
            if row.line.isHidden, !seed.line.isHidden { continue }
            if let part = row.part, part != .ingredients || Vocabulary.purpose(in: row.text) == nil,
                row.line.look != .plain || part == .steps || row.line.item == nil
            {
                break
            }
            // What stands just above a heading cannot be one itself.
            let endsGroup =
                between.isEmpty && row.kind == .other && !row.isSubheading && row.shape == seed.shape
                && isNear(row, on: page)
                && page.rows.dropFirst(index + 1).first?.text.hasSuffix(":") == true
            guard endsGroup || belongs(row, like: seed, after: between, on: page) else {
                between.append(row)
                if between.count > 4 || row.kind == .stepNumber
                    || row.kind == .prose && row.text.utf8.count > (row.text.endsSentence ? 40 : 120)
                {
                    break
                }
                continue
            }
            if !between.isEmpty || items.last.map({ !Self.areSiblings($0, row, on: page) }) == true,
                repeatsItself(from: index, on: page)
            {
                break
            }
            if let label = between.last(where: { $0.isSubheading || $0.part != nil })
                ?? between.last(where: { $0.kind == .other && $0.text.isLabel })
            {
                elements.append(.heading(Vocabulary.purpose(in: label.text) ?? label.text))
            }
            between = []
            items.append(row)
            elements.append(.amongIngredients(row.text))
            span = span.lowerBound..<index + 1
        }
    }

    private func belongs(_ row: Row, like seed: Row, after between: [Row], on page: Page) -> Bool {
        guard !row.isSubheading || row.line.look == .bold && seed.line.look == .bold else { return false }
        let isAlike = row.shape == seed.shape
        let continues = between.isEmpty && items.last.map { Self.areSiblings($0, row, on: page) } != false
        switch row.kind {
        case .measured(let hasUnit):
            return isAlike && (continues || isNear(row, on: page))
                || hasUnit && between.count < 2 && row.line.item != nil && isNear(row, on: page)
        case .other:
            guard isAlike else { return false }
            if continues { return true }
            let labelled = [row, seed].map { page.mainClass(of: $0.line.item ?? $0.line.block) }
            return labelled[0] == labelled[1] && (row.line.item != nil || !labelled[0].isEmpty)
                && row.line.look != .link && between.count < 2 && isNear(row, on: page)
        case .prose, .furniture:
            return isAlike && continues && row.line.item != nil && row.line.look != .control
        case .heading: return isAlike && continues && row.line.item != nil
        case .amount, .stepNumber: return false
        }
    }

    /// Whether the row is no further from the last item in the tree than the next group of one list would be.
    private func isNear(_ row: Row, on page: Page) -> Bool {
        guard let last = items.last?.line else { return true }
        let common = page.document.ancestor(of: last.first, and: row.line.first)
        return page.document.ancestors(of: last.item ?? last.block).prefix(6).contains(common)
            || common == last.block
    }

    /// Pages give the list again for printing, for phones and in other units.
    private func repeatsItself(from index: Int, on page: Page) -> Bool {
        guard items.count >= 3, page.rows.count - index >= 3 else { return false }
        return zip(items.prefix(4), page.rows[index...]).allSatisfy { first, again in
            first.text.terms.last { !$0.startsWithNumeral } == again.text.terms.last { !$0.startsWithNumeral }
        }
    }

    private static func areSiblings(_ one: Row, _ other: Row, on page: Page) -> Bool {
        page.document[one.line.item ?? one.line.block].parent
            == page.document[other.line.item ?? other.line.block].parent
    }
}
