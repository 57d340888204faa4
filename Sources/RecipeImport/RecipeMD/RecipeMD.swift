import LarderCore
import Markdown

/// CommonMark in three parts between rules: the title with its description, the ingredients, the instructions.
struct RecipeMD {
    private(set) var recipe = ImportedRecipe(title: "")
    /// Whether an ingredient starts with its amount in italics, as in no other format.
    private(set) var hasMarkedAmounts = false

    /// Nil for other Markdown, which may have rules too.
    init?(_ lines: [String]) {
        let matter = FrontMatter(of: lines)
        let blocks = MarkdownBlock.all(in: matter.body.joined(separator: "\n"))
        guard case .heading(1, let title)? = blocks.first, let rule = blocks.firstIndex(of: .rule) else {
            return nil
        }
        recipe.title = title.words
        for field in matter.fields { recipe.take(field) }
        let head = blocks[1..<rule]
        for block in head { readHead(block) }
        var rest = blocks[(rule + 1)...]
        while let block = rest.first, readIngredients(block) { rest.removeFirst() }
        let isDivided = rest.first == nil || rest.first == .rule
        let hasOtherParts = recipe.headers.contains {
            SectionHeading($0).map { $0.part != .ingredients } == true
        }
        guard !hasOtherParts, hasMarkedAmounts || isDivided && !head.contains(where: Self.holdsIngredients)
        else { return nil }
        for block in rest { readProse(block, as: ImportedRecipe.Element.step) }
    }

    private static func holdsIngredients(_ block: MarkdownBlock) -> Bool {
        switch block {
        case .list: true
        case .heading(_, let spans): SectionHeading(spans.words) != nil
        case .paragraph(let spans): spans.first?.style == .plain && spans.words.first?.isNumber == true
        case .quote, .code, .html, .rule: false
        }
    }

    private mutating func readHead(_ block: MarkdownBlock) {
        if case .paragraph(let spans) = block, spans.count == 1, let span = spans.first {
            let parts = SourceText.commaSeparated(span.text)
            if span.style == .emphasis {
                recipe.tags += parts
                return
            }
            if span.style == .strong, recipe.yield == nil {
                let servings = parts.first { LabelledFact.all(in: $0) != nil }
                recipe.yield = servings ?? parts.first
                let others = parts.filter { $0 != recipe.yield }
                if !others.isEmpty {
                    recipe.elements.append(.note("Also: " + others.joined(separator: ", ")))
                }
                return
            }
        }
        if case .paragraph(let spans) = block, let facts = LabelledFact.all(in: spans.prose),
            facts.allSatisfy({ recipe.take($0) })
        {
            return
        }
        readProse(block, as: ImportedRecipe.Element.note)
        if recipe.summary == nil, recipe.elements.count == 1, case .note(let text)? = recipe.elements.first {
            (recipe.summary, recipe.elements) = (text, [])
        }
    }

    /// False at the end of the ingredients.
    private mutating func readIngredients(_ block: MarkdownBlock) -> Bool {
        switch block {
        case .heading(_, let spans):
            if !spans.words.isEmpty { recipe.elements.append(.header(spans.words)) }
        case .list(let items):
            for spans in items where !spans.words.isEmpty {
                if spans.first?.style == .emphasis, spans.words.first?.isNumber == true {
                    hasMarkedAmounts = true
                }
                recipe.elements.append(.ingredient(spans.words))
            }
        case .paragraph, .quote, .code, .html, .rule: return false
        }
        return true
    }

    private static let htmlImage = TextPattern(#"<img\s[^>]*src=["']([^"']+)"#)

    private mutating func readProse(_ block: MarkdownBlock, as element: (String) -> ImportedRecipe.Element) {
        switch block {
        case .heading(_, let spans):
            let isLabel = SectionHeading(spans.words).map { $0.part == .steps && $0.isBare } == true
            if !isLabel { add(spans, as: ImportedRecipe.Element.header) }
        case .paragraph(let spans): add(spans, as: element)
        case .list(let items): for spans in items { add(spans, as: element) }
        case .quote(let spans): add(spans, as: ImportedRecipe.Element.note)
        case .code(let text):
            if case let text = TypedText.tidied(text), !text.isEmpty { recipe.elements.append(element(text)) }
        case .html(let html):
            if let address = Self.htmlImage.match(html)?.groups[1] { _ = recipe.take(.photo(address)) }
            let parts = html.split(separator: "<").map { $0.drop { $0 != ">" }.dropFirst() }
            let text = TypedText.tidied(parts.joined(separator: " "))
            if !text.isEmpty { recipe.elements.append(element(text)) }
        case .rule: break
        }
    }

    private mutating func add(_ spans: [MarkdownSpan], as element: (String) -> ImportedRecipe.Element) {
        for case .image(let address) in spans.map(\.style) { _ = recipe.take(.photo(address)) }
        if !spans.words.isEmpty { recipe.elements.append(element(spans.prose)) }
    }
}
