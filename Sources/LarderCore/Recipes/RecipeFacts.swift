/// What the format has no fields for, and authors put in notes. The first mention of each counts.
package struct RecipeFacts: Equatable, Sendable {
    /// The lower end of a range.
    package private(set) var servings: Int?
    private var servingCount: Quantity?
    private var made: String?
    private var seconds: [Stage: Int] = [:]

    /// Where the servings and the yield stand: a line's number, and the bytes of its text.
    private var mentions: [Mention] = []

    private struct Mention: Equatable {
        let line: Int
        let bytes: Range<Int>
    }

    private enum Stage { case total, preparing, cooking, waiting }

    /// "24 cookies", or else "4 servings".
    package var yield: String? { yield(scaledBy: .one) }

    package func yield(scaledBy factor: Fraction) -> String? {
        if let made { return Self.scaled(made, by: factor) }
        return servingCount.map { Portion($0.description).text(scaledBy: factor) }.map {
            $0 == "1" ? "1 serving" : "\($0) servings"
        }
    }

    /// The total time, or else the sum of the stages. Of a range, the upper end.
    package var minutes: Int? {
        seconds.isEmpty ? nil : ((seconds[.total] ?? seconds.values.reduce(0, +)) + 59) / 60
    }

    /// For the line with that number, if it is where the servings or the yield were read.
    func scaling(_ line: RecipeLine, at number: Int, by factor: Fraction) -> [Respelling] {
        mentions.filter { $0.line == number }.map { mention in
            let part = Substring(
                line.body.utf8.dropFirst(mention.bytes.lowerBound).prefix(mention.bytes.count))
            return Respelling(part, as: Self.scaled(String(part), by: factor))
        }
    }

    private static func scaled(_ yield: String, by factor: Fraction) -> String {
        let portion = Portion(yield)
        let text = portion.text(scaledBy: factor)
        let noun = portion.agreement(of: text[...], scaledBy: factor)
        return TextLine(content: text[...], ending: "").text(making: noun)
    }

    init(of lines: some Sequence<RecipeLine>) {
        for (number, line) in lines.enumerated() {
            // People also type "Serves 4" on a line of its own, without the marker.
            let isLabel = line.kind == .step && line.source.content.utf8.count < 80 && Self.isLabel(line.text)
            guard line.kind == .note || isLabel else { continue }
            let tokens = Tokens(prose: line.text)
            for index in tokens.indices where tokens.beginsWord(at: index) {
                guard let span = read(tokens, at: index), let first = tokens[span].first else { continue }
                let bytes = first.bytes.lowerBound..<tokens[span.upperBound - 1].bytes.upperBound
                mentions.append(Mention(line: number, bytes: bytes))
            }
        }
    }

    private static func isLabel(_ step: String) -> Bool {
        let word = step.drop { $0 == "*" }.prefix(while: \.isLetter).lowercased()
        return ["serves", "servings", "makes", "yield", "yields", "total"].contains(word)
            || stages[word] != nil && step.prefix(20).contains(":") && word != "bake"
    }

    /// Gives the tokens of the servings or the yield, if that is what it found.
    private mutating func read(_ tokens: Tokens, at index: Int) -> Range<Int>? {
        var reader = AmountReader(tokens, at: index)
        if reader.take("serves", "servings", "portions", "feeds") {
            // Not as in "4 servings, 300 calories each".
            guard index == 0 || tokens[index - 1].kind != .number || reader.next == ":" else { return nil }
            if let count = reader.labelledCount() {
                return noteServings(count.quantity, from: count.start, reader)
            }
        } else if reader.take("makes", "yield", "yields") {
            guard made == nil, let (start, quantity) = reader.labelledCount() else { return nil }
            let words = tokens[reader.position...].prefix(8).prefix {
                ($0.kind != .mark || $0.text == "-" && $0.isAttached) && !Self.afterYield.contains($0.text)
            }
            let isBare =
                words.isEmpty && tokens[index].text != "makes" && tokens[words.endIndex - 1].kind == .number
            if isBare || words.contains(where: { Self.servingWords.contains($0.text) }) {
                return noteServings(quantity, from: start, reader)
            }
            made = tokens.typed(start..<words.endIndex)
            return start..<words.endIndex
        } else if let stage = Self.stages[reader.next] {
            readTime(of: stage, &reader)
        } else if tokens[index].kind == .number, let count = reader.quantity(),
            Self.servingWords.contains(reader.next),
            !["of", ":"].contains(tokens.text(at: reader.position + 1))
        {
            return noteServings(count, from: index, reader)
        }
        return nil
    }

    private mutating func readTime(of stage: Stage, _ reader: inout AmountReader) {
        let (word, index) = (reader.next, reader.position)
        let startsPhrase = index == 0 || reader.tokens[index - 1].kind == .mark
        reader.advance()
        if word == "total" { reader.take("cooking", "cook") }
        let isNamed = reader.take("time") || reader.next == ":" || word == "ready" && reader.take("in")
        // "Bake 5 minutes more if it is pale" is advice, and so is "the next time: 5 minutes".
        let isFact =
            switch word {
            case "time", "takes": startsPhrase
            case "prep", "total": true
            case "cook": isNamed || seconds[.preparing] != nil
            default: isNamed
            }
        reader.skipToValue()
        guard isFact, seconds[stage] == nil, let duration = reader.duration() else { return }
        seconds[stage] = duration.upperBound
    }

    private mutating func noteServings(_ count: Quantity, from start: Int, _ reader: AmountReader) -> Range<
        Int
    >? {
        guard servings == nil, let low = count.bounds?.low.value, low.denominator == 1, low.numerator <= 1000
        else { return nil }
        servings = low.numerator
        servingCount = count
        return start..<reader.position + (Self.servingWords.contains(reader.next) ? 1 : 0)
    }

    private static let servingWords: Set = [
        "serving", "servings", "portion", "portions", "people", "persons",
    ]
    private static let afterYield: Set = [
        "and", "or", "in", "if", "but", "so", "that", "which", "when", "with", "for", "at", "depending",
        "serves", "total", "prep", "·", "•",
    ]
    private static let stages: [String: Stage] = [
        "total": .total, "ready": .total, "time": .total, "takes": .total, "prep": .preparing,
        "preparation": .preparing, "cook": .cooking, "cooking": .cooking, "bake": .cooking,
        "baking": .cooking,
        "rest": .waiting, "resting": .waiting, "chill": .waiting, "chilling": .waiting,
    ]
}

extension AmountReader {
    /// Steps over what stands between a label and its value, as in "**Serves:** about 4".
    fileprivate mutating func skipToValue() {
        for _ in 0..<6 {
            take(":", "*", "-", "=", "~", "is", "about", "around", "roughly", "approx", "approximately")
        }
        if tokens.text(at: position - 1) == "approx" { take(".") }
    }

    /// The 4 of "serves 4", but not the ones of "makes a fine lunch" and "makes one of the best".
    fileprivate mutating func labelledCount() -> (start: Int, quantity: Quantity)? {
        skipToValue()
        let start = position
        guard !["a", "an", "half"].contains(next) || tokens.text(at: start + 1) == "dozen",
            let quantity = quantity(), quantity != .few, next != "of", next != "%"
        else { return nil }
        return (start, quantity)
    }
}
