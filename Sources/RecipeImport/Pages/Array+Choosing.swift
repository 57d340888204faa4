extension Array {
    var nonEmpty: Self? { isEmpty ? nil : self }

    /// The first of those that score highest.
    func best(by score: (Element) -> Double) -> Element? {
        count == 1 ? first : map { ($0, score($0)) }.max { $0.1 < $1.1 }?.0
    }
}
