import LarderCore

/// Something that a recipe says about itself, as "Serves 4" or "prep time: 10 min".
enum LabelledFact: Equatable {
    case title(String)
    case summary(String)
    case yield(String)
    case minutes(Stage, Int)
    case source(String)
    case tags([String])
    case photo(String)

    enum Stage { case preparing, cooking, total }

    /// Nil if the label is not known, or the value does not fit it.
    init?(label: String, value: String) {
        guard label.utf8.count < 100, !value.isEmpty else { return nil }
        let key = Folding.key(label)
        if let stage = Self.stages.first(where: { $0.labels.contains(key: key) })?.stage {
            guard value.count < 40, Self.time.matches(value), let minutes = Minutes.read(value) else {
                return nil
            }
            self = .minutes(stage, minutes)
        } else if Self.yields.contains(key: key) {
            guard Self.count.matches(value), value.count < 60 else { return nil }
            // Cooklang lists the sizes that it can scale to, and its amounts start with the first.
            self = .yield(TypedText.tidied(String(value.prefix { $0 != "|" })))
        } else if Self.tagLabels.contains(key: key) {
            self = .tags(SourceText.commaSeparated(value))
        } else if let make = Self.texts.first(where: { $0.labels.contains(key: key) })?.make {
            self = make(value)
        } else {
            return nil
        }
    }

    /// The facts of a line that holds nothing else, such as "Serves 4 | Prep: 10 mins".
    static func all(in line: String) -> [LabelledFact]? {
        if SourceText.isWebAddress(line) { return [.source(line)] }
        guard line.utf8.count < 300 else { return nil }
        if let image = image.match(line) { return [.photo(image.groups[1])] }
        if hashtags.matches(line) { return [.tags(line.split { "#, ".contains($0) }.map(String.init))] }
        if let servings = servings.match(line) { return [.yield(servings.groups[1])] }
        var (facts, words) = ([LabelledFact](), line.split(separator: " ")[...])
        guard words.count <= 30 else { return nil }
        while !words.isEmpty {
            guard let end = labelEnd(in: words) else { return nil }
            let label = words[..<end].joined(separator: " ")
            let isMeasured = isMeasure(label)
            guard isMeasured || label.hasSuffix(":") else { return nil }
            let next = words[end...].indices.dropFirst().first { index in
                isMeasured && labelEnd(in: words[index...]).map { $0 < words.endIndex } == true
            }
            let value = words[end..<(next ?? words.endIndex)].joined(separator: " ")
            let bare = String(
                value.drop { ":-– ".contains($0) }.reversed().drop { "|·•,;./-– ".contains($0) }.reversed())
            guard let fact = LabelledFact(label: label, value: bare) else { return nil }
            // "Cook 10 minutes." is a step.
            if case .minutes(.cooking, _) = fact, facts.isEmpty, next == nil, !label.contains(" "),
                label.count < 7, !label.hasSuffix(":")
            {
                return nil
            }
            facts.append(fact)
            words = words[(next ?? words.endIndex)...]
        }
        return facts.isEmpty ? nil : facts
    }

    /// Whether it labels a time or a yield.
    static func isMeasure(_ label: String) -> Bool {
        guard label.utf8.count < 60 else { return false }
        let key = Folding.key(label)
        return yields.contains(key: key) || stages.contains { $0.labels.contains(key: key) }
    }

    private static func labelEnd(in words: ArraySlice<Substring>) -> Int? {
        guard words.first?.first?.isLetter == true else { return nil }
        return words.indices.prefix(4).reversed().first { last in
            let label = words[...last].joined(separator: " ")
            return isMeasure(label) || label.hasSuffix(":") && LabelledFact(label: label, value: "-") != nil
        }.map { $0 + 1 }
    }

    private static let image = TextPattern(#"^!\[[^\]]*\]\(<?([^\s)>]+)[^)]*\)$"#)
    /// A time and nothing more, since "Cook 5 minutes more" is a step.
    private static let time = TextPattern(
        #"^(PT?|(about|around|approx\w*|ca|environ)\.? |~)?(\p{N}[\p{N}.,/: ]*+((days?|tage?|hours?|hrs?|stunden?|std|heures?|horas?|or[ae]|uur|timm?[ae]r?|godz\p{L}*|minut\p{L}*|mins?|mn|[dhms])\.?)?(T|[ ,+–-]++| (and|und|et|y|e|en|to) )?)+$"#
    )
    private static let hashtags = TextPattern(#"^(#\p{L}[\w-]*[, ]*)+$"#)
    private static let count = TextPattern(
        #"^((about|around|approx\w*|roughly|up to|ca|etwa|environ|für|for|pour|para|per|voor)\.? |~)?(\p{N}|(one|two|three|four|five|six|eight|ten|twelve|a dozen)\b)"#
    )
    private static let servings = TextPattern(
        #"^\(?(?:(?:for|für|pour|para|per|voor|för|til|dla|na) )?(\d+(?: ?(?:-|–|to) ?\d+)? (?:servings?|people|persons?|portions?|port(?:ionen|ioner|ies)|person(?:en|nes|as|e|er)|pessoas|porciones|raciones|porzioni|porções|porcje|porcji|os[oó]by?))\)?[.:]?$"#
    )
    private static let yields: PhraseSet = """
        serves, servings, serving, yield, makes, feeds, portions, portionen, ergibt, personen, personnes, raciones
        porciones, comensales, porzioni, dosi per, porties, portioner, porções, rendimento, porcje
        """
    private static let tagLabels: PhraseSet = "tags, keywords, categories, category, course, cuisine, diet"
    private static let stages: [(stage: Stage, labels: PhraseSet)] = [
        (
            .preparing,
            """
            prep, prep time, preptime, preparation, preparation time, time prep, active time, hands-on time
            arbeitszeit, vorbereitung, vorbereitungszeit, zubereitungszeit, temps de préparation, preparación
            tiempo de preparación, preparazione, tempo di preparazione, voorbereidingstijd, tempo de preparo
            """
        ),
        (
            .cooking,
            """
            cook, cook time, cooktime, cooking, cooking time, time cook, bake time, baking time, kochzeit, backzeit
            cuisson, temps de cuisson, cocción, tiempo de cocción, cottura, tempo di cottura, kooktijd, oventijd
            """
        ),
        (
            .total,
            """
            total, total time, totaltime, time, time total, time required, duration, ready in, takes, gesamtzeit, dauer
            temps total, tiempo total, tiempo, tempo totale, tempo total, totale tijd, bereidingstijd, tid, czas
            """
        ),
    ]
    private static let texts: [(labels: PhraseSet, make: @Sendable (String) -> LabelledFact)] = [
        ("title, recipe, recipe name, titel, titre, título, titolo", { .title($0) }),
        ("description, introduction, summary, beschreibung", { .summary($0) }),
        ("source, source url, source name, url, author, quelle, fuente, fonte, bron, källa", { .source($0) }),
        ("image, picture, photo", { .photo($0) }),
    ]
}
