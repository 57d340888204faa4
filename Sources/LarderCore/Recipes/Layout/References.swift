/// Finds where steps call for ingredients without their names: "the spices", "the sauce ingredients".
struct References {
    private let steps: [Prose]
    private let sought: [Sought]
    private let topics: [[String]]
    /// For each group, the steps that are about it.
    private let homes: [Set<Int>]
    /// For each ingredient, where it is named, where it is named as an exception, and where it is added.
    private let named: [[Mention]]
    private let excepted: [Set<Int>]
    private let added: [[Mention]]

    private static let most = 120

    init(steps: [Prose], sought: [Sought], topics: [[String]], homes: [Set<Int>], named: [[Mention]]) {
        (self.steps, self.sought, self.topics, self.homes, self.named) = (steps, sought, topics, homes, named)
        excepted = named.map {
            Set($0.filter { Usage(of: $0.span, in: steps[$0.step]).isExcepted }.map(\.step))
        }
        added = named.map {
            $0.filter { $0.force == .named && Usage(of: $0.span, in: steps[$0.step]).isAdded }
        }
    }

    var mentions: [Mention] {
        var (found, count, counted) = ([Mention](), 0, 0)
        let taken = Set(
            named.joined().filter { $0.force == .named }.flatMap { mention in
                mention.span.map { [mention.step, $0] }
            })
        for (step, prose) in steps.enumerated() {
            for (index, word) in prose.words.enumerated() where count < Self.most {
                let isAll = KitchenWords.ingredients.contains(word.key) || word.key == "everything"
                guard isAll || Kinds.isKind(word.key) && !taken.contains([step, index]) else { continue }
                count += 1
                let place = Mention(ingredient: 0, step: step, span: index..<index + 1, force: .implied)
                let usage = Usage(of: place.span, in: prose)
                guard !usage.isAside else { continue }
                let meant = isAll ? collective(at: place, counted: &counted) : kind(at: place)
                found += meant.filter { !excepted[$0.0].contains(step) }.map {
                    Mention(ingredient: $0.0, step: step, span: place.span, force: $0.1, isCollective: isAll)
                }
            }
        }
        return found
    }

    private func kind(at place: Mention) -> [(Int, Mention.Force)] {
        let (prose, index) = (steps[place.step], place.span.lowerBound)
        let word = prose[index]
        if word == "green" || word == "pepper", !prose.words[index].isPlural { return [] }
        let members = sought.indices.filter { Kinds.word(word, covers: sought[$0]) }
        let isBare = !prose.words[index...].prefix(6).contains { $0.key == "with" }
        let isSure =
            word == "season" && isBare && topics.count == 1
            || Kinds.isSpecific(word) && members.count == 1
                && !KitchenWords.products.contains(prose.key(1, from: index))
        return members.map { ($0, isSure ? .named : .implied) }
    }

    /// `counted` is where "the next three ingredients" go on.
    private func collective(at place: Mention, counted: inout Int) -> [(Int, Mention.Force)] {
        let (prose, index) = (steps[place.step], place.span.lowerBound)
        let near = (1...4).map { prose.key(-$0, from: index) }
        let lead = prose.lead(to: index).map(\.key)
        let local = sought.indices.filter { homes[sought[$0].group].contains(place.step) }
        let pool = local.isEmpty ? Array(sought.indices) : local
        if let count = Int(near[0]) ?? KitchenWords.counts[near[0]],
            ["first", "next", "last"].contains(near[1])
        {
            let previous = named.joined().filter {
                $0.step == place.step && $0.span.upperBound <= index && index - $0.span.upperBound < 6
            }
            let start =
                near[1] == "next"
                ? previous.max { $0.span.lowerBound < $1.span.lowerBound }.map { $0.ingredient + 1 }
                    ?? counted : 0
            let members = near[1] == "last" ? pool.suffix(count) : pool.drop { $0 < start }.prefix(count)
            counted = (members.last ?? 0) + 1
            return members.map { ($0, .named) }
        }
        let isRest = near.contains(where: KitchenWords.remaining.contains)
        let following = (1...5).map { prose.key($0, from: index) }
        let about = Set(
            near.prefix(3).prefix { !KitchenWords.particles.contains($0) }
                + (following.prefix(2).contains(where: Self.links.contains) && following[0] != "and"
                    ? following : []))
        let overlaps = topics.map { about.intersection($0).count }
        if let most = overlaps.max(), most > 0 {
            return sought.indices.filter { overlaps[sought[$0].group] == most }.map {
                ($0, isRest || isAdded($0, after: place, nearby: true) ? .implied : .named)
            }
        }
        if near[0] == "dry" || near[0] == "wet" || near[0] == "liquid" {
            return pool.filter { near[0] == "dry" ? Kinds.isDry(sought[$0]) : Kinds.isWet(sought[$0]) }.map {
                ($0, .implied)
            }
        }
        guard !lead.contains(where: KitchenWords.gathering.contains), !lead.suffix(8).contains("until") else {
            return []
        }
        let isFirst = !named.joined().contains {
            $0.step < place.step && $0.force == .named && pool.contains($0.ingredient)
        }
        let isSure =
            !isRest && isFirst && (topics.count == 1 || !local.isEmpty)
            && (near.contains(where: KitchenWords.all.contains) || near[0] == "the")
        let force: Mention.Force = prose[index] == "everything" && !isFirst ? .passing : .implied
        return pool.filter { !sought[$0].isGarnish }.map {
            ($0, isSure && !isAdded($0, after: place, nearby: false) ? .named : force)
        }
    }

    /// Whether a later step brings it in by name, as "garnish with mint" does after "blend all ingredients".
    private func isAdded(_ ingredient: Int, after place: Mention, nearby: Bool) -> Bool {
        added[ingredient].contains {
            $0.step > place.step
                && (!nearby || !$0.isContested && homes[sought[ingredient].group].contains($0.step))
        }
    }

    private static let links = KitchenWords.set("for of from under für de del du pour para per voor till til")
}
