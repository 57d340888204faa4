/// A recipe's lines as groups of ingredients to be placed, and the steps that they may go to.
struct Outline {
    /// Ingredients under one header.
    struct Group {
        /// The number of its header's line, unless it has none or one such as "Ingredients".
        var header: Int?
        var members: [Int]
        /// The steps between its list and the next one, as indices into `steps`.
        var scope: Range<Int> = 0..<0
        /// Whether its header is also that of the steps below it, as in a recipe of several parts.
        var leadsSteps = false
    }

    struct Step {
        let line: Int
        /// The nearest header or label above it that is not the ingredients'.
        let heading: Int?
    }

    private enum Part { case ingredient, step, label, header, stockHeader, asideHeader, other }

    let lines: [RecipeLine]
    private(set) var groups: [Group] = []
    private(set) var steps: [Step] = []
    /// Headers such as "Ingredients" and "Method".
    private(set) var stockHeaders: [Int] = []
    /// Whether some ingredients stand between steps already.
    private(set) var isInterleaved = false

    init(_ lines: [RecipeLine]) {
        self.lines = lines
        var (header, heading): (Int?, Int?)
        var (previous, isAside) = (Part.other, false)
        var followsStep = false
        let stepLines = lines.filter { $0.kind == .step && $0.body.utf8.count > 60 }
        let hasSentences = 2 * stepLines.count { $0.body.last == "." } > stepLines.count
        let lastStep = lines.lastIndex { $0.kind == .step } ?? 0
        for (number, line) in lines.enumerated() {
            let part = Self.part(of: line, amongSentences: hasSentences && number < lastStep)
            switch part {
            case .other:
                continue
            case .header, .asideHeader:
                (header, heading, isAside) = (number, number, part == .asideHeader)
            case .stockHeader:
                // Without it, what follows would seem to belong to "Equipment" or "Notes".
                if !isAside { stockHeaders.append(number) }
                if previous != .header { header = nil }
                isAside = false
            case .label:
                heading = number
            case .ingredient where isAside:
                continue
            case .ingredient:
                if previous != .ingredient {
                    followsStep =
                        !steps.isEmpty && (previous == .step || previous == .label) && !groups.isEmpty
                    groups.append(Group(header: header, members: [], scope: steps.count..<steps.count))
                }
                groups[groups.count - 1].members.append(number)
                if heading == header { heading = nil }
            case .step:
                if followsStep { isInterleaved = true }
                header = nil
                if !isAside || previous == .ingredient || steps.isEmpty {
                    steps.append(Step(line: number, heading: heading))
                }
            }
            previous = part
        }
        findScopes()
    }

    private mutating func findScopes() {
        let starts = groups.map(\.scope.lowerBound)
        for (index, start) in starts.enumerated() {
            let end = starts[index...].first { $0 > start } ?? steps.count
            groups[index].scope = start..<end
            groups[index].leadsSteps =
                start < end && starts.count { $0 == start } == 1
                && (steps[start].heading == nil || starts.last != starts.first)
        }
        // Bullets after the last step are tips, unless the whole list stands there.
        if starts.first == steps.count {
            for index in groups.indices { groups[index].scope = steps.indices }
        }
        groups.removeAll(where: \.scope.isEmpty)
    }

    /// Leaves all but the first list where the author put them.
    mutating func keepFirstList() {
        groups = groups.filter { $0.scope == groups.first?.scope }
    }

    /// Among steps that are whole sentences, a few words without a full stop are a label.
    private static func part(of line: RecipeLine, amongSentences: Bool) -> Part {
        guard line.kind == .header || line.kind == .step else {
            return line.kind == .ingredient ? .ingredient : .other
        }
        guard line.body.utf8.count <= 60 else { return line.kind == .header ? .header : .step }
        let key = Folding.key(line.text)
        if stockNames.contains(key) {
            return line.kind == .header || line.body.last != "." ? .stockHeader : .step
        }
        if line.kind == .header { return asideNames.contains(key) ? .asideHeader : .header }
        // People also type a header as a plain line.
        let words = key.split(separator: " ").map(String.init)
        let isFragment =
            amongSentences && words.count <= 4 && !words.contains(where: KitchenWords.adding.contains)
        let announces =
            line.body.last?.isLetter == true && (isFragment || labelStarts.contains(words.first ?? ""))
        guard line.body.last == ":" || announces, words.count <= 5 else { return .step }
        return key.hasPrefix("for ") && line.body.last == ":" ? .header : .label
    }

    private static let labelStarts = KitchenWords.set("for make making preparing assemble assembling")
    private static let stockNames = Set(
        folding: """
            ingredients, ingredient list, main ingredients, you will need, what you need, what you'll need,
            you'll need, method, directions, instructions, steps, preparation, procedure, how to make it,
            zutaten, zubereitung, anleitung, ingredientes, preparación, elaboración, instrucciones, étapes,
            ingredienti, preparazione, procedimento, ingrediënten, bereiding, bereidingswijze, modo de preparo,
            ingredienser, gör så här, fremgangsmåde, fremgangsmåte, składniki, przygotowanie, ингредиенты,
            приготовление, 材料, 作り方
            """)
    private static let asideNames = Set(
        folding: """
            equipment, special equipment, tools, utensils, notes, recipe notes, tips, nutrition, variations,
            storage, substitutions
            """)
}

extension Set<String> {
    /// The keys of names that commas part.
    init(folding names: String) {
        self.init(names.split(separator: ",").map { Folding.key(String($0)) })
    }
}
