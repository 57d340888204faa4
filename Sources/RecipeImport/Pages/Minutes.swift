enum Minutes {
    private static let units: [(starts: [String], minutes: Double)] = [
        (["day", "tag", "jour", "día", "dag", "giorn"], 1440),
        (["h", "std", "stund", "uur", "uren", "or", "ór", "tim", "godz", "ч", "時", "小时", "saat"], 60),
        (["m", "perc", "м", "分", "dak"], 1), (["s", "с"], 1.0 / 60),
    ]

    /// Reads "PT1H30M", "1 hr 30 mins", "1 Std. 30 Min.", "1:30" and "90". Of a range, the upper end.
    static func read(_ text: String) -> Int? {
        var rest = text.prefix(80).lowercased().replacing("1/2", with: "½")[...]
        let isISO = rest.hasPrefix("p")
        var (total, last) = (0.0, Double.infinity)
        while let start = rest.firstIndex(where: \.isNumber) {
            let digits = rest[start...].prefix { $0.isASCII && ($0.isNumber || $0 == "." || $0 == ",") }
            var count = Double(digits.replacing(",", with: ".")) ?? 0
            rest = rest[digits.endIndex...].drop { $0 == " " }
            if let part = rest.first, part.isNumber, !part.isASCII {
                count += part.unicodeScalars.first?.properties.numericValue ?? 0
                rest = rest.dropFirst().drop { $0 == " " }
            }
            let word = rest.prefix(while: \.isLetter)
            let isDays = word == "d" || isISO && word == "dt"
            let named = isDays ? 1440 : units.first { $0.starts.contains(where: word.hasPrefix) }?.minutes
            guard count > 0,
                let unit = named ?? (rest.first == ":" && total == 0 ? 60 : rest.isEmpty ? 1 : nil)
            else { continue }
            total = (unit < last ? total : 0) + count * unit
            last = unit
        }
        return (1...525_600).contains(total) ? Int(total.rounded()) : nil
    }
}
