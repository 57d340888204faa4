import Foundation

/// What a page says of itself, for whatever the markup left out.
struct PageFacts {
    let page: Page
    /// The row where the ingredients start.
    let start: Int?

    /// The heading that the page's own title repeats, since the first is often the site's name.
    var title: String? {
        let declared =
            page.meta("og:title") ?? page.document.nodes.firstIndex { $0.name == "title" }.map(page.text)
        let site = page.meta("og:site_name")?.terms
        let headings = page.lines.lazy.filter(\.isHeading).map(\.block).prefix(60)
            .map {
                (
                    text: page.text(of: $0), node: $0,
                    isFirstLevel: page.document[$0].name == "h1"
                        || page.document[page.document[$0].parent].name == "h1"
                )
            }
            .filter {
                $0.text.terms != site && Vocabulary.part(namedBy: $0.text.terms, standsOut: false) == nil
            }
        let name = declared.map(Self.firstPart)
        let words = Wordbag([name ?? ""])
        let limit = start.map { page.rows[$0].line.first } ?? .max
        let scored = Array(headings).map { heading in
            let own = Wordbag([heading.text])
            let likeness = own.share(in: words) * words.share(in: own)
            return (
                heading.text,
                likeness + (heading.isFirstLevel && heading.node < limit ? 0.5 : 0)
                    + min(0.01, Double(heading.node) / 1e7)
            )
        }
        guard let best = scored.best(by: \.1), best.1 >= 0.5 else { return name?.nonEmpty ?? scored.first?.0 }
        // A heading may go on with the author's name.
        if let name, name == declared, name.terms.count > 3, best.0.hasPrefix(name) { return name }
        return best.0
    }

    /// Markup sometimes has the page's title for the recipe's.
    func withoutSiteName(_ name: String) -> String {
        guard case let first = Self.firstPart(of: name), first != name, !first.isEmpty else { return name }
        let rest = name.dropFirst(first.count).lowercased()
        let site = page.meta("og:site_name")?.lowercased()
        return site.map(rest.holds) == true || rest == " | recipes" || rest == " | recipe" ? first : name
    }

    private static func firstPart(of title: String) -> String {
        for separator in [" | ", " – ", " — ", " - ", " :: "] {
            if let range = title.range(of: separator) { return String(title[..<range.lowerBound]) }
        }
        return title
    }

    var yield: String? {
        facts.lazy.compactMap { terms -> String? in
            guard let at = terms.firstIndex(where: Vocabulary.yields.contains) else { return nil }
            let isCount = { (term: String) in Int(term).map((1...999).contains) == true }
            if at > 0, isCount(terms[at - 1]), !Vocabulary.yieldVerbs.contains(terms[at]) {
                return "\(terms[at - 1]) \(terms[at])"
            }
            guard let count = terms[at...].prefix(3).firstIndex(where: isCount) else { return nil }
            let isThings = ["makes", "yield", "yields"].contains(terms[at]) && count == terms.count - 2
            return terms[count...].prefix(isThings ? 2 : 1).joined(separator: " ")
        }.first
    }

    func minutes(_ names: Set<String>) -> Int? {
        facts.lazy.compactMap { terms -> Int? in
            guard let at = terms.firstIndex(where: names.contains),
                let count = terms[at...].prefix(4).firstIndex(where: \.startsWithNumeral)
            else { return nil }
            let span = terms[count...].prefix { $0.startsWithNumeral || Vocabulary.times.contains($0) }
            return span.contains(where: Vocabulary.times.contains)
                ? Minutes.read(span.joined(separator: " ")) : nil
        }.first
    }

    /// The words of the short rows round the ingredients. A label's value may be in the row after it.
    private let facts: [[String]]

    init(page: Page, start: Int?) {
        (self.page, self.start) = (page, start)
        let rows = start.map { page.rows[max(0, $0 - 40)...].prefix(70) } ?? []
        facts = rows.indices.filter { rows[$0].kind != .prose && rows[$0].text.utf8.count < 90 }.map {
            index in
            let takesNext =
                !rows[index].text.hasNumeral && index + 1 < rows.endIndex
                && [.amount, .furniture].contains(rows[index + 1].kind)
            return rows[index].text.terms + (takesNext ? rows[index + 1].text.terms : [])
        }
    }
}
