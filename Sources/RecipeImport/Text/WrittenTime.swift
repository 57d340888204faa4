/// A time as a recipe's label gives it, in the main European languages.
enum WrittenTime {
    private static let part = TextPattern(
        #"^(?:PT?|T|,? ?(?:and|und|et|y|e|en|\+) |(?:about|around|approx\w*|ca|environ)\.? |~)?[ ,]*(?:\d{1,4} ?(?:-|–|to) ?)?(\d{1,4}(?:[.,]\d{1,2})?(?![\d/]))? ?(1/2|½|1/4|¼|3/4|¾)? ?(?:(days?|d|tage?)|(hours?|hrs?|h|stunden?|std|heures?|horas?|or[ae]|uur|timm?[ae]r?|godz\w*)|(minut\w*|mins?|mn|m))?(?![a-su-z])\.?"#
    )
    private static let clock = TextPattern(#"^(\d{1,2}):(\d\d)(?: ?h)?$"#)

    /// Of "45", "1h30", "1 ½ hours", "1:30" or "PT90M", and of a range its upper end. Nil if more is said.
    static func minutes(in text: String) -> Int? {
        if let groups = clock.match(text)?.groups {
            return (Int(groups[1]) ?? 0) * 60 + (Int(groups[2]) ?? 0)
        }
        var (rest, total) = (text, 0.0)
        for _ in 0..<4 where !rest.isEmpty {
            guard let (groups, after) = part.match(rest), !(groups[1] + groups[2]).isEmpty else { return nil }
            let fraction = ["1/2": 0.5, "½": 0.5, "1/4": 0.25, "¼": 0.25, "3/4": 0.75, "¾": 0.75][groups[2]]
            let count = (Double(groups[1].replacing(",", with: ".")) ?? 0) + (fraction ?? 0)
            total += count * (!groups[3].isEmpty ? 1440 : !groups[4].isEmpty ? 60 : 1)
            rest = after
        }
        return rest.isEmpty && total > 0 ? Int(total.rounded(.up)) : nil
    }
}
