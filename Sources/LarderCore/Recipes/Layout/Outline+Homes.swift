extension Outline {
    /// For each group, the steps that are about it: those of its own part of the recipe, those under a header
    /// like its own, or one that opens with its topic, as "Make the crust" does.
    func homes(of topics: [[String]], steps prose: [Prose]) -> [Set<Int>] {
        var homes = groups.map { $0.leadsSteps && groups.count > 1 ? Set($0.scope) : [] }
        var headings: [Int: [Int]] = [:]
        func groupsAbout(_ words: some Sequence<String>) -> [Int] {
            let words = Set(words)
            let shares = topics.map { Double($0.count(where: words.contains)) / Double(max($0.count, 1)) }
            let most = shares.max() ?? 0
            return most == 0 ? [] : shares.indices.filter { shares[$0] == most }
        }
        for (index, step) in steps.enumerated() {
            if let line = step.heading, headings[line] == nil {
                headings[line] = groupsAbout(Prose(lines[line].text).topic)
            }
            let opening = prose[index].words.prefix { $0.clause == 0 }.map(\.key)
            let announces =
                opening.count <= 3
                || opening.prefix(4).contains(where: Self.announcing.contains) && opening.count <= 8
            let own = announces ? groupsAbout(opening) : []
            let about = own.isEmpty ? step.heading.flatMap { headings[$0] } ?? [] : own
            for group in about {
                homes[group].insert(index)
            }
        }
        return homes
    }

    private static let announcing = KitchenWords.set("for make making prepare für pour para per voor")
}
