extension RecipeLine {
    /// One line that is read as a step, whatever the text starts with. Empty if it holds nothing.
    package static func step(_ text: String) -> String {
        func read(_ line: Substring) -> RecipeLine {
            RecipeLine(TextLine(content: line, ending: ""), isFirst: false)
        }
        let tidy = TypedText.tidied(text)
        let line = read(tidy[...])
        // The format's steps have no numbers.
        let bare = line.kind == .step && !tidy.hasPrefix("\\") ? String(line.body) : tidy
        return bare.isEmpty || read(bare[...]).kind == .step ? bare : "\\" + bare
    }

    /// `- Name | amount | preparation`, or the line in one piece where it cannot be cut safely.
    package static func ingredient(_ text: String, in language: Language) -> String {
        let barless = text.utf8.map { $0 == UInt8(ascii: "|") ? UInt8(ascii: "/") : $0 }
        let tidy = TypedText.tidied(String(decoding: barless, as: UTF8.self))
        let unmarked = TypedText.withoutListMarks(tidy)
        // What looks like numbering may be the amount, as in "2. dl fløde".
        let keepsMarks = unmarked.isEmpty || tidy[..<unmarked.startIndex].contains(where: \.isNumber)
        let line = keepsMarks ? tidy : String(unmarked)
        guard line.utf8.count <= 1000, !keepsMarks else { return "- \(line) |  | " }
        let sentence = Sentence(line)
        if let fields = IngredientFields(sentence, in: language) {
            return "- \(fields.name) | \(fields.amount) | \(fields.preparation)"
        }
        // Between bars, an amount is found and scaled only where a number starts the name.
        return sentence.found == nil || line.first?.isNumber == true ? "- \(line) |  | " : "- \(line)"
    }
}
