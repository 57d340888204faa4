extension AmountReader {
    private static let mostSeconds = 7.0 * 24 * 3600

    /// In seconds: "15 mins", "1 hour and 30 minutes", "1h30", "10-12 minutes", "45 minutes to 1 hour".
    mutating func duration() -> ClosedRange<Int>? {
        attempt { reader in
            guard let (low, first) = reader.span() else { return nil }
            let high =
                reader.attempt { reader -> Double? in
                    guard low == first, reader.take("to", "-"), let (_, end) = reader.span() else {
                        return nil
                    }
                    return end > low ? end : nil
                } ?? first
            guard low >= 1, low <= high, high <= Self.mostSeconds else { return nil }
            return Int(low.rounded())...Int(high.rounded())
        }
    }

    /// A number of one unit, and of the smaller ones that follow it.
    private mutating func span() -> (low: Double, high: Double)? {
        let isArticle = (next == "a" || next == "an") && tokens.text(at: position + 1) == "second"
        guard !isArticle, let (low, high) = timeCount() else { return nil }
        take("-")
        take("more", "further", "additional", "extra", "full")
        if high < 1, take("of") { take("an", "a") }
        guard var unit = Self.secondsIn[next] else { return nil }
        advance()
        var seconds = (low: low * unit, high: high * unit)
        if attempt({ $0.take("and") && $0.take("a") && $0.take("half") ? () : nil }) != nil {
            return (seconds.low + unit / 2, seconds.high + unit / 2)
        }
        while low == high, let (count, smaller) = attempt({ $0.smallerPart(than: unit) }) {
            seconds = (seconds.low + count * smaller, seconds.high + count * smaller)
            unit = smaller
        }
        return seconds
    }

    /// The "and 30 minutes" after an hour. Only here are "m" and "s" units, and "1h30" needs none.
    private mutating func smallerPart(than unit: Double) -> (count: Double, unit: Double)? {
        let followsH = tokens.text(at: position - 1) == "h"
        let isAttached = !isAtEnd && tokens[position].isAttached && tokens[position].kind == .number
        if tokens.text(at: position - 1).count <= 3 { take(".") }
        take(",")
        take("and", "&")
        let digits = Int(next).map(Double.init)
        if digits != nil { advance() }
        guard let count = digits ?? timeCount()?.low, count < 60 else { return nil }
        if let smaller = Self.secondsIn[next] ?? ["m": 60, "s": 1][next] {
            advance()
            return smaller < unit ? (count, smaller) : nil
        }
        let isLast = isAtEnd || tokens[position].kind == .mark && next != "/"
        return unit == 3600 && (isAttached || followsH && isLast) ? (count, 60) : nil
    }

    private mutating func timeCount() -> (low: Double, high: Double)? {
        guard !isAtEnd, tokens[position].kind == .number || next == "." || Self.countWords.contains(next)
        else { return nil }
        let isBetween = tokens.text(at: position - 1) == "between"
        guard let (low, high) = attempt({ $0.spokenCount() }).map({ ($0, $0) }) ?? bounds() else {
            return nil
        }
        let end = attempt { reader -> Double? in
            guard low == high, reader.take("to", "or", "-") || isBetween && reader.take("and"),
                let end = reader.attempt({ $0.spokenCount() }) ?? reader.bounds()?.1
            else { return nil }
            return end > low ? end : nil
        }
        return (low, end ?? high)
    }

    private mutating func bounds() -> (Double, Double)? {
        quantity()?.bounds.map { ($0.low.value.approximation, $0.high.value.approximation) }
    }

    /// What nobody says of groceries: "forty-five", "a quarter", "three quarters", the "half" of "half-hour".
    private mutating func spokenCount() -> Double? {
        if let tens = Self.tens[next] {
            advance()
            let ones = attempt { reader -> Double? in
                reader.take("-")
                defer { reader.advance() }
                return Self.ones.firstIndex(of: reader.next).map { Double($0 + 1) }
            }
            return tens + (ones ?? 0)
        }
        if take("three") {
            take("-")
            return take("quarters") ? 0.75 : nil
        }
        take("a")
        return take("quarter") ? 0.25 : take("half") && next == "-" ? 0.5 : nil
    }

    private static let ones = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
    private static let tens: [String: Double] = [
        "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "sixty": 60, "ninety": 90,
    ]
    private static let countWords = Set(
        ones + tens.keys + ["a", "an", "half", "quarter", "couple", "ten", "eleven", "twelve", "fifteen"]
            + ["sixteen", "eighteen"])
    private static let secondsIn: [String: Double] = [
        "h": 3600, "hr": 3600, "hrs": 3600, "hour": 3600, "hours": 3600, "min": 60, "mins": 60, "minute": 60,
        "minutes": 60, "sec": 1, "secs": 1, "second": 1, "seconds": 1,
    ]
}
