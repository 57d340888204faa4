import LarderCore

/// How a line reads, in scores that are above 0 where it speaks for something.
struct LineEvidence {
    let words: Int
    let startsWithAmount: Bool
    let hasMeasure: Bool
    let endsSentence: Bool
    /// Whether it tells the cook to do something.
    let commands: Bool
    let namesFood: Bool
    /// Whether it reads as the name of what follows: "For the sauce:".
    let isLabel: Bool
    let ingredient: Double

    var isProse: Bool { words > 9 || endsSentence && words > 2 }

    var step: Double {
        min(max(-ingredient, -4), 1) + (commands ? 1.5 : 0) - (isProse || commands || endsSentence ? 0 : 1)
    }

    init(_ line: PastedLine) {
        let text = line.text
        let spaced = text.split(separator: " ")
        // Chinese and Japanese have no spaces.
        words = spaced.count + text.unicodeScalars.count { (0x3040...0x9FFF).contains($0.value) } / 3
        startsWithAmount = Self.amount.matches(text) && !Self.timeOrHeat.matches(text)
        hasMeasure = Self.measure.matches(text)
        endsSentence = text.last { !")\"”*".contains($0) }.map(".!?。…".contains) == true
        let verbs = [spaced.first, endsSentence ? spaced.last : nil, spaced.dropFirst().first].compactMap {
            $0
        }
        let opensClause = spaced.first.map { Self.openers.contains(String($0)) } == true
        commands =
            !startsWithAmount
            && (opensClause && words > 3
                || verbs.prefix(endsSentence ? 2 : 1).contains { Self.verbs.contains(String($0)) })
        namesFood = words <= 8 && !startsWithAmount && text.utf8.count < 100 && Item(named: text).shelf != nil
        isLabel =
            line.marker.isHeading
            || words <= 8 && !startsWithAmount && line.marker != .number
                && (text.hasSuffix(":") || Self.purpose.matches(text) && !endsSentence && !hasMeasure)

        var score = startsWithAmount ? (hasMeasure ? 5.0 : 3.5) : hasMeasure && words <= 8 ? 2.5 : 0
        score += words > 24 ? -5 : words > 14 ? -2.5 : words > 9 ? -1 : 0
        if endsSentence { score -= 2 }
        if commands { score -= 3 }
        if namesFood || words <= 5 && text.contains(where: \.isNumber) && !startsWithAmount { score += 1 }
        if words <= 5 { score += 0.2 }
        if Self.aside.matches(text) { score += 1.5 }
        if text.first?.isLowercase == true { score += 0.5 }
        score += line.marker == .bullet ? 1.5 : line.marker == .number ? -1 : 0
        ingredient = score
    }

    private static let amount = TextPattern(
        #"^((about|approx\.?|ca\.?|optional:) |[~(])?(\p{N}|(one|two|three|four|six) (\(|\d|large|small|medium|can|cup)|(an? |one |two |three |half an? |une? |una |eine? |een )?(few|little|pinch|dash|handful|splash|knob|bunch|sprig|drizzle|juice of|zest of|prise|pincée|pizca|pizzico|snufje)\b)"#
    )
    private static let timeOrHeat = TextPattern(#"^\d+ ?(min(ute)?s?\b|hours?\b|°|degrees)"#)
    private static let measure = TextPattern(
        #"\p{N} ?(k?g|gr|gram\w*|[mcd]?l|lit(er|re)s?|oz|ounces?|lbs?|pounds?|c|cups?|tb?sps?|tbs|t(ea|able)spoons?|cans?|tins?|cloves?|el|tl|msk|tsk|ss|ts|spsk|cuill\w+|cuchar\w+|cucchia\w+|colher\w*|tazas?|xícaras?|łyż\w+|г|мл|шт)(?![a-zа-яà-ž])"#
    )
    private static let aside = TextPattern(
        #"\b(to taste|optional|for (garnish|serving|frying|greasing|dusting)\w*|to (serve|garnish)|as needed|q\.?b|nach (geschmack|belieben)|al gusto|a gosto|naar smaak)\W*$"#
    )
    private static let purpose = TextPattern(
        #"^(for (the )?|für (den|die|das) |pour (l[ae]s? |l['’])|para (el|la|los|las|[oa]) |per (il|la|lo|i|le) |voor (de|het) )\p{L}|^to (serve|garnish|finish|decorate)$"#
    )
    private static let openers: PhraseSet = """
        in, meanwhile, once, when, while, then, next, first, finally, after, using, if, now, dann, danach, dans
        pendant, ensuite, puis, mientras, luego, cuando, poi, quando, intanto, daarna
        """
    private static let verbs: PhraseSet = """
        add, allow, arrange, bake, beat, blend, blitz, boil, bring, broil, brush, check, chill, chop, coat, combine
        cook, cool, cover, cut, dice, dissolve, divide, drain, enjoy, fill, flip, fold, freeze, fry, gather, gently, grate
        grease, heat, keep, knead, lay, leave, let, line, make, marinate, mash, melt, mix, peel, place, pour, preheat
        pre-heat, prepare, press, put, reduce, refrigerate, remove, repeat, return, rinse, rub, saute, scatter, season, serve
        set, shake, sift, simmer, soak, spoon, sprinkle, stir, strain, take, taste, toss, transfer, turn, wash, whisk
        backen, braten, anbraten, geben, kochen, lassen, mischen, rühren, verrühren, schneiden, servieren, vorheizen
        ajouter, ajoutez, couper, coupez, cuire, faire, faites, laisser, laissez, mélanger, mélangez, mettre, mettez
        préchauffer, préchauffez, servir, servez, verser, versez, agregar, agrega, añadir, añade, calentar, calienta
        cortar, corta, hornear, mezclar, mezcla, poner, pon, aggiungere, aggiungete, cuocere, cuocete, mescolare
        mescolate, mettete, tagliare, tagliate, versate, bak, doe, kook, meng, roer, snijd, verhit, verwarm, voeg
        adicione, acrescente, coloque, misture, leve, blanda, koka, stek, sätt, vispa, dodaj, wymieszaj, pokrój
        """
}
