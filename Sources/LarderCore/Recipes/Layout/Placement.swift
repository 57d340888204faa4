/// Chooses a step for each ingredient: first for those that one mention settles, then for those that share
/// their words with another, and last for those that no step names.
struct Placement {
    private let outline: Outline
    private let steps: [Prose]
    private let sought: [Sought]
    /// For each group, the words of its header.
    private let topics: [[String]]
    /// For each group, the steps that are about it.
    private let homes: [Set<Int>]
    /// For each ingredient, in the order of the text.
    private var mentions: [[Mention]]
    private var chosen: [Int?]

    /// Later words are left unread, which bounds the work on any text.
    private static let mostStepBytes = 50_000

    /// A step for each member of each group.
    var places: [[Int]] {
        outline.groups.indices.map { group in
            sought.indices.filter { sought[$0].group == group }.map { chosen[$0] ?? 0 }
        }
    }

    /// Whether most of the first list is only used further down, so that it was not put beside its step.
    var startsWithLooseList: Bool {
        guard let scope = outline.groups.first?.scope else { return false }
        let members = sought.indices.filter { outline.groups[sought[$0].group].scope == scope }
        let later = members.count { member in
            mentions[member].contains { $0.force == .named && !$0.isContested }
                && mentions[member].allSatisfy { $0.step != scope.lowerBound }
        }
        let isCalledFor = steps[scope.lowerBound].words.contains { KitchenWords.ingredients.contains($0.key) }
        return later >= 2 && 2 * later > members.count && !isCalledFor
    }

    init(_ outline: Outline) {
        self.outline = outline
        let lines = outline.lines
        let language = Language(
            of: (outline.steps.map(\.line) + outline.groups.flatMap(\.members)).lazy.map { lines[$0].text })
        var unread = Self.mostStepBytes
        // What stands above the list introduces the recipe.
        let start = outline.groups.first?.scope.lowerBound ?? 0
        steps = outline.steps.enumerated().map { index, step in
            let size = index < start ? 0 : min(lines[step.line].body.utf8.count, unread)
            unread -= size
            return Prose(lines[step.line].text, mostBytes: size)
        }
        let headers = outline.groups.map { $0.header.map { Prose(lines[$0].text) } }
        sought = outline.groups.enumerated().flatMap { index, group in
            group.members.map { Sought(lines[$0], group: index, header: headers[index], in: language) }
        }
        topics = headers.map { $0?.topic ?? [] }
        homes = outline.homes(of: topics, steps: steps)
        mentions = MentionFinder(steps: steps, sought: sought, in: language).mentions
        chosen = sought.map { _ in nil }
        for mention in References(steps: steps, sought: sought, topics: topics, homes: homes, named: mentions)
            .mentions
        {
            mentions[mention.ingredient].append(mention)
        }
        for index in sought.indices {
            let scope = outline.groups[sought[index].group].scope
            let inScope = mentions[index].filter { scope.contains($0.step) }
            if inScope.contains(where: { $0.force > .passing }) { mentions[index] = inScope }
            mentions[index].sort { ($0.step, $0.span.lowerBound) < ($1.step, $1.span.lowerBound) }
        }
        placeCertain()
        placeContested()
        placeUnnamed()
    }

    private mutating func placeCertain() {
        for (index, thing) in sought.enumerated() {
            guard let first = mentions[index].first(where: { $0.force == .named }), !first.isContested,
                !thing.isStaple || outline.groups[thing.group].header == nil
            else { continue }
            chosen[index] = first.step
        }
        // What only "the ingredients" can mean shows where the rest of its group is.
        for (index, thing) in sought.enumerated() where outline.groups[thing.group].header != nil {
            if mentions[index].count == 1, mentions[index][0].isOfAll {
                chosen[index] = mentions[index][0].step
            }
        }
    }

    /// The best pairs first. A mention in the singular goes to one ingredient.
    private mutating func placeContested() {
        var claims: [(mention: Mention, score: Double)] = []
        for index in sought.indices where chosen[index] == nil {
            let named = mentions[index].filter { $0.force == .named }
            let order = Set(named.map(\.step)).sorted()
            for mention in named {
                let usage = Usage(of: mention.span, in: steps[mention.step])
                var score =
                    support(for: mention) - 0.15 * Double(min(order.firstIndex(of: mention.step) ?? 0, 4))
                if usage.follows(number: sought[index].number) { score += 0.7 }
                if !mention.isContested {
                    score +=
                        mention.isCollective ? 1 : sought[index].isStaple && mention.span.count == 1 ? 0 : 0.6
                }
                if sought[index].isGarnish { score += usage.isServed ? 0.5 : -1.5 }
                claims.append((mention, score))
            }
            guard !named.isEmpty, outline.groups[sought[index].group].header != nil else { continue }
            claims += mentions[index].filter(\.isOfAll).prefix(10).map { ($0, support(for: $0) - 0.2) }
        }
        var owners: [[Int]: Int] = [:]
        for (mention, _) in claims.sorted(by: { $0.score > $1.score }) where chosen[mention.ingredient] == nil
        {
            let place = [mention.step, mention.span.upperBound]
            if mention.isContested, let owner = owners[place], !shares(mention, with: owner) { continue }
            (owners[place], chosen[mention.ingredient]) = (mention.ingredient, mention.step)
        }
        // An earlier mention that nothing has answered yet is the first use after all.
        for (mention, _) in claims.sorted(by: { ($0.mention.step, $1.score) < ($1.mention.step, $0.score) }) {
            let (index, place) = (mention.ingredient, [mention.step, mention.span.upperBound])
            guard mention.force == .named, !sought[index].isGarnish, chosen[index] ?? .max > mention.step,
                owners[place] == nil,
                !sought[index].isStaple || outline.groups[sought[index].group].header == nil
                    || support(for: mention) > 0.2,
                !sought.indices.contains(where: { other in
                    chosen[other] ?? .max <= mention.step
                        && mentions[other].contains { $0.step == mention.step && $0.span == mention.span }
                })
            else { continue }
            (owners[place], chosen[index]) = (index, mention.step)
        }
    }

    /// "The beans" are the black and the kidney beans, but "the eggs" are not those of the dough and the filling.
    private func shares(_ mention: Mention, with owner: Int) -> Bool {
        let (one, other) = (sought[mention.ingredient], sought[owner])
        return one.group == other.group && one.names.first?.words != other.names.first?.words
            && (Usage(of: mention.span, in: steps[mention.step]).isPlural
                || abs(owner - mention.ingredient) == 1
                    && !mentions[mention.ingredient].contains { !$0.isContested && $0.force == .named })
    }

    private mutating func placeUnnamed() {
        for index in sought.indices where chosen[index] == nil {
            let scored = mentions[index].map { mention in
                (
                    step: mention.step,
                    score: support(for: mention) + (mention.force == .passing ? 0 : 0.7)
                        + (mention.isCollective ? 0 : 0.1)
                )
            }
            let hasGroup = outline.groups[sought[index].group].header != nil
            // In a group, a faint mention counts only where the rest of the group is.
            chosen[index] = scored.filter { !hasGroup || $0.score > 0 }.max { $0.score < $1.score }?.step
        }
        let placed = chosen
        for (index, thing) in sought.enumerated() where chosen[index] == nil {
            let scope = outline.groups[thing.group].scope
            let (before, after) = neighbours(of: index, in: placed)
            let served = scope.last { steps[$0].words.contains { KitchenWords.serving.contains($0.key) } }
            let about = scope.first { step in
                steps[step].words.contains { topics[thing.group].contains($0.key) }
            }
            chosen[index] =
                thing.isGarnish
                ? served ?? scope.last
                : before ?? after ?? homes[thing.group].min() ?? about ?? placed[..<index].compactMap { $0 }
                    .max() ?? scope.first
        }
    }

    /// How much speaks for a step beside the words: that it is about the group, or has the list's neighbours.
    private func support(for mention: Mention) -> Double {
        let group = sought[mention.ingredient].group
        let (before, after) = neighbours(of: mention.ingredient, in: chosen)
        var support = 0.3 * Double([before, after].count { $0 == mention.step })
        if let before, let after, (before...max(before, after)).contains(mention.step) { support += 0.1 }
        if homes[group].contains(mention.step) { support += 0.6 }
        guard outline.groups.count > 1 else { return support }
        let company = sought.indices.filter { chosen[$0] == mention.step }
        return support + 0.5 * Double(company.count { sought[$0].group == group })
            / Double(max(company.count, 1))
    }

    /// The steps of the nearest ingredients in its group that have one.
    private func neighbours(of index: Int, in placed: [Int?]) -> (before: Int?, after: Int?) {
        func isPlaced(_ other: Int) -> Bool {
            placed[other] != nil && sought[other].group == sought[index].group
        }
        return (
            (0..<index).last(where: isPlaced).flatMap { placed[$0] },
            (index + 1..<sought.count).first(where: isPlaced).flatMap { placed[$0] }
        )
    }
}
