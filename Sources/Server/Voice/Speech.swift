import Household

/// The sentences that an assistant says back. They are plain text, never SSML.
enum Speech {
    /// Past this many, nobody is listening.
    private static let mostSaid = 30

    static func added(_ items: [String], to store: Store, insteadOf unknown: String?) -> String {
        let what = items.count > mostSaid ? "\(items.count) items" : enumeration(items)
        guard let unknown else { return "Added \(what) to \(store.name)." }
        return "I could not tell which list “\(unknown)” is, so I added \(what) to \(store.name)."
    }

    static func reading(_ lines: [Line], of store: Store) -> String {
        guard !lines.isEmpty else { return "There is nothing to buy on the \(title(of: store))." }
        let said = lines.prefix(mostSaid).map { line in line.name + (line.amount.map { " (\($0))" } ?? "") }
        let more = lines.count > mostSaid ? ["\(lines.count - mostSaid) more"] : []
        let count = lines.count == 1 ? "1 item" : "\(lines.count) items"
        return "The \(title(of: store)) has \(count): \(enumeration(said + more))."
    }

    /// The last comma keeps "apples, and mac and cheese" apart by ear.
    static func enumeration(_ parts: [String]) -> String {
        guard parts.count > 2, let last = parts.last else { return parts.joined(separator: " and ") }
        return (parts.dropLast() + ["and " + last]).joined(separator: ", ")
    }

    private static func title(of store: Store) -> String {
        store.name.lowercased().hasSuffix(" list") ? store.name : store.name + " list"
    }
}
