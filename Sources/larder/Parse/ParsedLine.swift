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

    var json: String {
        let amount = entry.amount
        var object = FlatJSON()
        object.add("text", text)
        object.add("name", entry.name)
        object.add("quantity", amount?.quantity)
        object.add("quantityMax", amount?.quantityMax)
        object.add("unit", amount?.unitName)
        object.add("packSize", amount?.packSizeText)
        object.add("secondMeasure", amount?.secondMeasureText)
        object.add("amount", amount?.description)
        object.add("preparation", entry.preparation)
        object.add("note", entry.note)
        object.add("category", Item(named: entry.itemName).category.rawValue)
        return object.text
    }
}

/// An object of strings and numbers. `JSONEncoder` would take longer over it than the parsing does.
private struct FlatJSON {
    private var bytes: [UInt8] = []

    init() {
        bytes.reserveCapacity(512)
    }

    var text: String { String(decoding: bytes + [UInt8(ascii: "}")], as: UTF8.self) }

    mutating func add(_ key: StaticString, _ number: Double?) {
        begin(key)
        append(number.map { Int(exactly: $0)?.description ?? $0.description } ?? "null")
    }

    mutating func add(_ key: StaticString, _ text: String?) {
        begin(key)
        guard let text else { return append("null") }
        let (quote, backslash) = (UInt8(ascii: "\""), UInt8(ascii: "\\"))
        guard text.utf8.allSatisfy({ $0 >= 0x20 && $0 != quote && $0 != backslash }) else {
            return append((try? JSON.text(text)) ?? "null")
        }
        bytes.append(quote)
        append(text)
        bytes.append(quote)
    }

    private mutating func begin(_ key: StaticString) {
        append(bytes.isEmpty ? "{\"" : ",\"")
        key.withUTF8Buffer { bytes += $0 }
        append("\":")
    }

    private mutating func append(_ text: String) {
        var text = text
        text.withUTF8 { bytes += $0 }
    }
}
