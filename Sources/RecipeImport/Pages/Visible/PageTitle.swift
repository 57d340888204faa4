import Foundation

/// The recipe's name, as the page's headings and title give it.
struct PageTitle {
    private static let separators = [" | ", " – ", " — ", " - ", " :: "]

    let page: Page
    /// The node where the ingredients start.
    let start: Int?

    /// The heading that the page's own title repeats, since the first is often the site's name.
    var text: String? {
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
        let limit = start ?? .max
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

        return best.0
    }

    /// Markup sometimes has the page's title for the recipe's.
    func withoutSiteName(_ name: String) -> String {
        guard Self.firstPart(of: name) != name, let site = page.meta("og:site_name") else { return name }
        let cut = Self.separators.lazy.compactMap { name.range(of: $0 + site) }.first
        return String(name[..<(cut?.lowerBound ?? name.endIndex)])
    }

    private static func firstPart(of title: String) -> String {
        for separator in separators {
            if let range = title.range(of: separator) { return String(title[..<range.lowerBound]) }
        }
        return title
    }

}
