/// A run of rows that reads as the steps.
struct StepList {
    private static let labels = ["instruction", "direction", "method", "preparation", "step", "zubereitung"]
    private static let asides = [
        "advert", "newsletter", "caption", "share", "social", "comment", "related", "author", "affiliate",
        "disclaimer", "copyright", "promo",
    ]

    private(set) var elements: [ImportedRecipe.Element] = []
    private(set) var span: Range<Int>
    /// Whether a heading, a class or "Step 1" calls it steps.
    let isNamed: Bool
    private(set) var isNumbered = false

    static func all(on page: Page, after ingredients: [IngredientList]) -> [StepList] {
        let rows = page.rows
        var lists: [StepList] = []
        var box = 0..<0
        for (index, row) in rows.enumerated() where lists.count < 40 {
            let isCovered = lists.last?.span.contains(index) == true
            let opensList =
                row.shape == "ol>li" && row.kind == .prose
                && (index == 0 || rows[index - 1].shape != row.shape)
            if row.part == .steps {
                lists.append(StepList(from: index + 1, under: row, isNamed: true, on: page))
            } else if isCovered || ingredients.contains(where: { $0.span.contains(index) }) {
                continue
            } else if row.kind == .stepNumber
                || row.kind == .prose
                    && Vocabulary.step.contains(row.text.prefix(8).lowercased().terms.first ?? "")
            {
                lists.append(StepList(from: index, isNamed: !row.text.startsWithNumeral, on: page))
            } else if row.kind == .prose, !box.contains(row.line.first),
                let found = page.element(around: row.line.first, labelled: labels, within: 4)
            {
                box = page.document.subtree(found)
                lists.append(StepList(from: index, isNamed: true, on: page))
            } else if opensList || ingredients.contains(where: { $0.span.upperBound == index }) {
                lists.append(StepList(from: index, isNamed: false, on: page))
            }
        }
        lists.removeAll(where: \.elements.isEmpty)
        guard lists.isEmpty, let last = ingredients.last else { return lists }
        // In an article, the steps are under some heading further down.
        let headings = rows.indices.dropFirst(last.span.upperBound).prefix(60).filter {
            rows[$0].line.isHeading && rows[$0].part == nil
        }
        return headings.prefix(8).map { StepList(from: $0 + 1, under: rows[$0], isNamed: false, on: page) }
            .filter { !$0.elements.isEmpty }
    }

    private init(from start: Int, under heading: Row? = nil, isNamed: Bool, on page: Page) {
        self.isNamed = isNamed
        span = start..<start
        let ahead = page.rows[start...].prefix(12).prefix { $0.part == nil || $0.part == .steps }
        let opening = ahead.indices.filter { index in
            let row = page.rows[index]
            let isListed = row.shape == "ol>li" || index > 0 && page.rows[index - 1].kind == .stepNumber
            let isLong = row.line.look == .plain && row.text.terms.count >= 6 && heading != nil
            return (row.kind == .prose || row.kind == .other && (isListed || isLong)) && !row.isSubheading
                && !row.line.isHeading && !Self.isAside(row, on: page)
        }
        // A sentence or two may introduce a numbered list.
        guard let first = opening.prefix(3).first(where: { Self.isNumbered($0, on: page) }) ?? opening.first
        else { return }
        isNumbered = Self.isNumbered(first, on: page)
        gather(from: start, like: page.rows[first], under: heading, on: page)
    }

    private mutating func gather(from start: Int, like model: Row, under heading: Row?, on page: Page) {
        let document = page.document
        let block = model.line.item ?? model.line.block
        var scope =
            heading.map { document.ancestor(of: $0.line.first, and: block) } ?? document.ancestors(of: block)
            .prefix(3).min() ?? 0
        if let box = page.element(around: model.line.first, labelled: Self.labels, within: 6), heading == nil
        {
            scope = min(scope, box)
        }
        var between: [Row] = []
        for index in page.rows.indices.dropFirst(start).prefix(400) {
            let row = page.rows[index]
            let hasBegun = row.line.first > model.line.first
            if hasBegun {
                let outranks =
                    row.line.isHeading && heading?.line.isHeading == true
                    && heading.map { row.line.look <= $0.line.look } == true
                guard row.line.first < document[scope].end,
                    row.part == nil || row.part == .steps
                        || row.part == .other && row.line.look == .plain && row.line.item != nil,
                    between.count < (isNumbered || model.line.item != nil ? 8 : 4),
                    !outranks || row.kind == .stepNumber || row.part == .steps
                else { break }
            }
            if row.line.isHidden, !model.line.isHidden { continue }
            guard row.line.first >= model.line.first || row.shape == model.shape && model.line.item != nil,
                belongs(index, like: model, after: between, on: page),
                let step = ImportedRecipe.Element.amongSteps(row.text)
            else {
                between.append(row)
                continue
            }
            if row.kind == .prose, step == elements.first(where: { !$0.isHeading }) { break }
            if let label = between.last(where: \.isSubheading), label.part == nil {
                elements.append(.heading(label.text.withoutStepNumber))
            }
            between = []
            elements.append(step)
            span = start..<index + 1
        }
    }

    private func belongs(_ index: Int, like model: Row, after between: [Row], on page: Page) -> Bool {
        let row = page.rows[index]
        guard !row.isSubheading, row.part == nil, row.kind != .stepNumber, !row.line.isHeading,
            !Self.isAside(row, on: page)
        else { return false }
        let blocks = [row, model].map { $0.line.item ?? $0.line.block }
        let areSiblings = page.document[blocks[0]].parent == page.document[blocks[1]].parent
        if model.line.item != nil {
            return row.shape == model.shape && (row.kind != .furniture || areSiblings)
                && (areSiblings || row.kind == .prose || between.count < 2)
        }
        if row.line.item != nil {
            return !isNumbered && row.kind == .prose
                && page.document[page.document[blocks[0]].parent].parent == page.document[blocks[1]].parent
        }
        let classes = blocks.map(page.mainClass)
        let parents = blocks.map { page.mainClass(of: page.document[$0].parent) }
        guard row.shape == model.shape, areSiblings || classes[0] == classes[1] && parents[0] == parents[1]
        else { return false }
        if Self.isNumbered(index, on: page) { return true }
        if model.text.withoutStepNumber != model.text {
            return row.line.block == model.line.block && row.kind == .prose
        }
        return row.kind == .prose
            || row.kind != .furniture && between.isEmpty && classes[0] == classes[1]
                && row.line.look == .plain
    }

    private static func isNumbered(_ index: Int, on page: Page) -> Bool {
        let row = page.rows[index]
        return row.shape == "ol>li" || row.text.withoutStepNumber != row.text
            || index > 0 && page.rows[index - 1].kind == .stepNumber
    }

    private static func isAside(_ row: Row, on page: Page) -> Bool {
        row.line.look == .link || row.line.look == .control
            || page.element(around: row.line.first, labelled: asides, within: 3) != nil
    }
}
