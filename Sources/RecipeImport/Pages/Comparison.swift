/// One part of a recipe as the markup gives it and as the page shows it. The markup wins unless it is plainly poorer.
struct Comparison {
    typealias Elements = [ImportedRecipe.Element]

    private let marked: Elements
    private let shown: Elements
    private let markedLines: [String]
    private let shownLines: [String]
    /// The share of the markup's words that the page shows, and the reverse.
    private let covered: Double
    private let covering: Double

    init(marked: Elements, shown: Elements) {
        (self.marked, self.shown) = (marked, shown)
        markedLines = marked.filter { !$0.isHeading }.map(\.wording)
        shownLines = shown.filter { !$0.isHeading }.map(\.wording)
        let (markedWords, shownWords) = (Wordbag(markedLines), Wordbag(shown.map(\.wording)))
        covered = markedWords.share(in: shownWords)
        covering = Wordbag(shownLines).share(in: markedWords)
    }

    var ingredients: Elements {
        guard !markedLines.isEmpty else { return shown }
        let lacksAmounts = [\String.hasNumeral, \.startsWithNumeral].contains { hasAmount in
            shownLines.count { $0[keyPath: hasAmount] }
                > max(1, 2 * markedLines.count { $0[keyPath: hasAmount] })
        }
        let isJoined = markedLines.count * 2 < shownLines.count && covering > 0.8
        let isCutAtCommas =
            markedLines.count > shownLines.count && covered == 1 && covering == 1
            && markedLines.flatMap(\.terms) == shownLines.flatMap(\.terms)
        let lacksRemarks =
            markedLines.count == shownLines.count && covered > 0.8 && covering < 0.9
            && zip(markedLines, shownLines).count { $0.terms.count < $1.terms.count } * 2 > markedLines.count
        return covered >= 0.6 && (lacksAmounts || isJoined || isCutAtCommas || lacksRemarks)
            ? shown : withShownHeadings
    }

    func steps(areSure: Bool, summary: String?) -> Elements {
        let isSummary = markedLines == [summary] && !shownLines.isEmpty
        guard !markedLines.isEmpty, !isSummary else { return shown }
        guard areSure || covered > 0.9 && covering > 0.9, !shownLines.isEmpty else {
            return marked
        }
        let isJoined = markedLines.count == 1 && shownLines.count > 1 && covered > 0.95 && covering > 0.95
        let isSomethingElse = markedLines.count == 1 && shownLines.count > 1 && covered < 0.6
        let isCutShort = covered > 0.9 && covering < 0.5 && markedLines.count <= 2
        // The whole article, of which the numbered steps are a small part.
        let isArticle =
            covering > 0.95 && covered < 0.5 && shownLines.count >= 3
            && Wordbag([markedLines[0]]).share(in: Wordbag(shownLines)) < 0.6
        return isJoined || isSomethingElse || isCutShort || isArticle ? shown : withShownHeadings
    }

    /// Markup mostly leaves headings out. Each goes above the line that it stands above on the page.
    private var withShownHeadings: Elements {
        guard shown.contains(where: \.isHeading), !marked.contains(where: \.isHeading), covered > 0.6,
            marked.count < 300, shown.count < 300
        else { return marked }
        let bags = marked.map { Wordbag([$0.wording]) }
        var (result, next, heading) = (Elements(), 0, ImportedRecipe.Element?.none)
        for element in shown {
            let words = Wordbag([element.wording])
            if element.isHeading {
                heading = element
                if next < marked.count, marked[next].wording.terms == element.wording.terms { next += 1 }
            } else if let match = bags.indices.dropFirst(next).prefix(3).first(where: {
                max(bags[$0].share(in: words), words.share(in: bags[$0])) >= 0.5
            }) {
                result += marked[next..<match] + [heading, marked[match]].compactMap(\.self)
                (next, heading) = (match + 1, nil)
            }
        }
        return result + marked[next...]
    }
}
