import LarderCore

/// What `larder parse` prints for one line.
struct ParsedLine {
    private let text: String
    private let entry: Entry

    init(_ text: String) {
        self.text = text
        entry = Entry(text)
    }

    var plain: String {
        let details = [entry.amount?.description, entry.remarks].compactMap { $0 }
        return details.isEmpty ? entry.title : "\(entry.title) (\(details.joined(separator: "; ")))"
    }

    /// Written by hand, since `JSONEncoder` takes longer than the parsing.
    var json: String {
        let amount = entry.amount
        return """
            {"text":\(Self.json(text)),"name":\(Self.json(entry.name)),\
            "quantity":\(Self.json(amount?.quantity)),"quantityMax":\(Self.json(amount?.quantityMax)),\
            "unit":\(Self.json(amount?.unitName)),"packSize":\(Self.json(amount?.packSizeText)),\
            "secondMeasure":\(Self.json(amount?.secondMeasureText)),"amount":\(Self.json(amount?.description)),\
            "preparation":\(Self.json(entry.preparation)),"note":\(Self.json(entry.note)),\
            "category":"\(Item(named: entry.itemName).category.rawValue)"}
            """
    }

    private static func json(_ number: Double?) -> String {
        number.map { Int(exactly: $0)?.description ?? $0.description } ?? "null"
    }

    private static func json(_ text: String?) -> String {
        guard let text else { return "null" }
        let isPlain = text.utf8.allSatisfy {
            $0 >= 0x20 && $0 != UInt8(ascii: "\"") && $0 != UInt8(ascii: "\\")
        }
        return isPlain ? "\"\(text)\"" : (try? JSON.text(text)) ?? "null"
    }
}
