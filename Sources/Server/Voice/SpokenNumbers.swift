/// Numbers that dictation leaves as words, and that the parser reads only as digits.
struct SpokenNumbers {
    private var rest: ArraySlice<String>

    /// "two hundred and fifty grams" becomes "250 grams", and "a pound and a half" becomes "1.5 pound". A
    /// small number on its own stays a word, since it may be part of a name, as in "five spice".
    static func inDigits(_ words: [String]) -> [String] {
        var (reader, written) = (SpokenNumbers(rest: words[...]), [String]())
        while let word = reader.rest.first {
            let before = reader.rest
            if let number = reader.number() {
                written += number
            } else {
                written.append(word)
                reader.rest = before.dropFirst()
            }
        }
        return written
    }

    private mutating func number() -> [String]? {
        let isArticle = take("a") || take("an")
        guard var value = isArticle ? 1 : belowHundred() ?? digits() else { return nil }
        if value < 100, take("hundred") {
            let before = rest
            _ = take("and")
            let more = belowHundred()
            if more == nil { rest = before }
            value = value * 100 + (more ?? 0)
        }
        if take("and", "a", "half") { return ["\(value).5"] }
        if let unit = rest.first, starts(rest.dropFirst(), with: ["and", "a", "half", "of"]),
            SpokenItems.isUnit(unit)
        {
            rest = rest.dropFirst(4)
            return ["\(value).5", unit]
        }
        if !isArticle, starts(rest, with: ["point"]), let tenths = Self.value(of: rest.dropFirst().first),
            tenths < 10
        {
            rest = rest.dropFirst(2)
            return ["\(value).\(tenths)"]
        }
        return value > 12 ? ["\(value)"] : nil
    }

    private mutating func digits() -> Int? {
        guard let word = rest.first, let value = UInt8(word), String(value) == word else { return nil }
        rest.removeFirst()
        return Int(value)
    }

    private mutating func belowHundred() -> Int? {
        guard let value = Self.value(of: rest.first) else { return nil }
        rest.removeFirst()
        guard value >= 20, value.isMultiple(of: 10), let ones = Self.value(of: rest.first), ones < 10
        else { return value }
        rest.removeFirst()
        return value + ones
    }

    private mutating func take(_ words: String...) -> Bool {
        guard starts(rest, with: words) else { return false }
        rest.removeFirst(words.count)
        return true
    }

    private func starts(_ text: ArraySlice<String>, with words: [String]) -> Bool {
        text.starts(with: words) { $0.lowercased() == $1 }
    }

    /// Of one word, which may be like "twenty-five".
    static func value(of word: String?) -> Int? {
        let parts = word?.lowercased().split(separator: "-").map { values[$0] } ?? []
        if parts.count == 1 { return parts[0] }
        guard parts.count == 2, let tens = parts[0], let ones = parts[1], tens >= 20, ones < 10 else {
            return nil
        }
        return tens + ones
    }

    private static let values: [Substring: Int] = [
        "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9,
        "ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15, "sixteen": 16,
        "seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50,
        "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90,
    ]
}
