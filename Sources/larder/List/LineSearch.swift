import LarderCore

extension [RemoteLine] {
    private static let mostOffered = 20

    /// The line that someone means. An item can be on the list both ticked and not, so one that is not yet as
    /// `checked` asks comes first.
    func one(named name: String, toBecome checked: Bool) throws(Problem) -> RemoteLine {
        if let line = first(where: { $0.id.rawValue == name }) { return line }
        let search = NameSearch(name)
        var found = search.same(among: self, by: \.name)
        // As it was added, with its amount.
        if found.isEmpty { found = NameSearch(Entry(name).name).same(among: self, by: \.name) }
        if found.isEmpty {
            // "Milk" may mean oat milk, but "butter" does not mean peanut butter, nor "milk" milk chocolate.
            let category = Item(named: name).category
            found = filter {
                search.ends($0.name) && (category == .other || category.rawValue == $0.category)
            }
            // Even if one is ticked: repeating a command must not go on to the other.
            if Set(found.map(\.name)).count > 1 { throw Self.ambiguous(name, found) }
        }
        let pending = found.filter { $0.checked != checked }
        if pending.count > 1 { throw Self.ambiguous(name, pending) }
        if let line = pending.first ?? found.first { return line }
        let alike = filter { search.resembles($0.name) }
        throw Problem(
            code: "unknown_line", cause: "“\(name.harmless)” is not on the list, so nothing was changed.",
            remedy: isEmpty
                ? "The list is empty. If it is another store's, name that with --store."
                : alike.isEmpty ? Self.offer("The list has:", self) : Self.offer("Did you mean:", alike))
    }

    private static func ambiguous(_ name: String, _ lines: [RemoteLine]) -> Problem {
        Problem(
            code: "ambiguous_name", cause: "“\(name.harmless)” fits several lines, so nothing was changed.",
            remedy: offer("Give the whole name or the id of one:", lines, withIDs: true))
    }

    private static func offer(_ heading: String, _ lines: [RemoteLine], withIDs: Bool = false) -> String {
        let shown = lines.prefix(mostOffered).map { $0.title + (withIDs ? "  " + $0.id.rawValue : "") }
        let more =
            lines.count > mostOffered ? ["and \(lines.count - mostOffered) more; see `larder list`"] : []
        return ([heading] + shown + more).joined(separator: "\n  ")
    }
}
