import LarderCore

/// Gives each line its kind, from the part that it stands in and from its neighbours.
struct LineKinds {
    private let lines: [TextParts.Line]
    private let parts: [TextPart]
    private let title: Int?
    private let knownTitle: String?
    /// Whether most steps end in a full stop, so that a short line without one stands out.
    private let stepsAreSentences: Bool
    private let isAllCapitals: Bool

    /// More lines than a recipe has, with a long page round it. Later ones are shown as skipped.
    private static let mostLines = 3000
    private let overflow: ArraySlice<PastedLine>

    init(of pasted: [PastedLine], knownTitle: String?) {
        var lines = pasted.prefix(Self.mostLines).map(TextParts.Line.init)
        TextParts.dropFalseHeadings(in: &lines)
        let parts = TextParts.parts(of: lines)
        let steps = zip(lines, parts).filter { $1 == .steps && $0.role.isContent && $0.evidence.words > 5 }
        stepsAreSentences = steps.count { $0.0.evidence.endsSentence } * 2 > steps.count
        isAllCapitals = lines.count { Self.isInCapitals($0.pasted.text) } * 2 > lines.count
        title =
            knownTitle == nil
            ? TitleLine.index(in: lines, opening: parts.prefix { $0 == .opening }.count) : nil
        (self.lines, self.parts, self.knownTitle) = (lines, parts, knownTitle)
        overflow = pasted.dropFirst(Self.mostLines)
    }

    var guesses: [GuessedLine] {
        lines.indices.map { index in
            index == title
                ? GuessedLine(kind: .title, text: TitleLine.text(of: lines[index]))
                : GuessedLine(kind: kind(at: index), text: lines[index].pasted.text)
        } + overflow.map { GuessedLine(kind: .skip, text: $0.text) }
    }

    private func kind(at index: Int) -> GuessedLine.Kind {
        let (line, part) = (lines[index], parts[index])
        switch line.role {
        case .clutter, .farewell, .subject: return .skip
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
        let (text, titleText) = (line.pasted.text, knownTitle ?? title.map { lines[$0].pasted.text })
        if text == titleText { return .skip }
        if let title, index < title { return .skip }
        if line.evidence.isLabel, parts.dropFirst(index + 1).first ?? .opening != .opening,
            lines[index + 1].opens == nil
        {
            return .header
        }
        // Short lines far from the title are a page's menus and captions.
        return line.evidence.isProse || index <= (title ?? 0) + 1 ? .description : .skip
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
