import LarderCore

/// Gives each line its kind, from the part that it stands in and from its neighbours.
struct LineKinds {
    private let lines: [TextParts.Line]
    private let parts: [TextPart]
    private let title: Int?

    /// Whether most steps end in a full stop, so that a short line without one stands out.
    private let stepsAreSentences: Bool
    private let isAllCapitals: Bool

    /// The lines that may describe it. A page's story is longer, and its recipe card repeats the title.
    private let introduction: ArraySlice<Int>

    init(of pasted: [PastedLine], knownTitle: String?) {
        let lines = TextParts.lines(from: pasted)
        let parts = TextParts.parts(of: lines)
        let steps = zip(lines, parts).filter { $1 == .steps && $0.role.isContent && $0.evidence.words > 5 }
        stepsAreSentences = steps.count { $0.0.evidence.endsSentence } * 2 > steps.count
        isAllCapitals = lines.count { Self.isInCapitals($0.pasted.text) } * 2 > lines.count
        let title =
            knownTitle == nil
            ? TitleLine.index(in: lines, opening: parts.prefix { $0 == .opening }.count) : nil
        (self.lines, self.parts, self.title) = (lines, parts, title)
        let opening = lines.indices.prefix { parts[$0] == .opening }
        let titleText = knownTitle ?? title.map { lines[$0].pasted.text }
        let start = opening.last { lines[$0].pasted.text == titleText } ?? -1
        let prose = opening.filter {
            $0 > start && lines[$0].role.isContent && (lines[$0].evidence.isProse || $0 == start + 1)
        }
        introduction = prose.prefix(opening.count > 15 ? 2 : prose.count)
    }

    var guesses: [GuessedLine] {
        lines.indices.map { index in
            index == title
                ? GuessedLine(kind: .title, text: TitleLine.text(of: lines[index]))
                : GuessedLine(kind: kind(at: index), text: lines[index].pasted.text)
        }
    }

    private func kind(at index: Int) -> GuessedLine.Kind {
        let (line, part) = (lines[index], parts[index])
        switch line.role {
        case .clutter, .mail, .farewell, .subject: return .skip
        case .facts: return part == .closing ? .skip : .note
        case .remark: return .note
        case .heading(let heading):
            if heading.facts != nil { return .note }
            return heading.isBare || part == .closing || part == .notes ? .skip : .header
        case .content: break
        }
        switch part {
        case .opening: return openingKind(at: index)
        case .ingredients:
            if isHeader(at: index) { return .header }
            let isAdvice = line.evidence.ingredient <= -4 && line.pasted.marker != .bullet
            return isAdvice && !line.evidence.startsWithAmount ? .note : .ingredient
        case .steps:
            return isHeader(at: index) ? .header : Self.chat.matches(line.pasted.text) ? .skip : .step
        case .notes: return .note
        case .closing: return .skip
        }
    }

    private static let chat = TextPattern(
        #"^(let me know|(i )?hope (you|this|it|that)|tell me how|call me|give my love|say hi)\b"#)

    private func openingKind(at index: Int) -> GuessedLine.Kind {
        let line = lines[index]

        if line.evidence.isLabel, parts.dropFirst(index + 1).first ?? .opening != .opening,
            lines[index + 1].opens == nil
        {
            return .header
        }
        return introduction.contains(index) ? .description : .skip
    }

    private func isHeader(at index: Int) -> Bool {
        let (line, evidence) = (lines[index].pasted, lines[index].evidence)
        guard let next = lines[(index + 1)...].prefix(4).first(where: \.role.isContent) else { return false }
        if evidence.isLabel { return true }
        guard line.marker == .none, evidence.words <= 5, !evidence.endsSentence, !evidence.startsWithAmount,
            !evidence.hasMeasure
        else { return false }
        if Self.isInCapitals(line.text), !isAllCapitals { return true }
        if next.pasted.marker == .bullet || next.pasted.marker == .number { return true }
        if parts[index] == .steps { return stepsAreSentences && next.evidence.isProse }
        let opensBlock =
            line.followsBlank && !next.pasted.followsBlank && lines[max(index - 1, 0)].opens == nil
        return next.evidence.startsWithAmount && line.text.first?.isUppercase == true
            && (Self.components.contains(line.text) || opensBlock && index > (title ?? -1) + 1)
    }

    private static func isInCapitals(_ text: String) -> Bool {
        text.count(where: \.isUppercase) > 3 && !text.contains(where: \.isLowercase)
    }

    private static let components: PhraseSet = """
        sauce, dough, filling, topping, dressing, marinade, frosting, icing, glaze, crust, batter, base, garnish
        dry ingredients, wet ingredients, assembly, cake, salad, teig, füllung, belag, garniture, relleno, masa
        """
}
