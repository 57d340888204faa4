import Testing

@testable import LarderCore

/// The rules that the data files state at their tops.
struct LexiconFileTests {
    private func lines(of file: LexiconFile) -> [LexiconFile.Line] {
        var lines: [LexiconFile.Line] = []
        file.forEachLine { lines.append($0) }
        return lines
    }

    @Test func thereAreThousandsOfThings() {
        #expect(lines(of: .things).count >= 3000)
    }

    @Test(arguments: LexiconFile.allCases)
    func everyLineStandsUnderAShelfOfAKnownCategory(file: LexiconFile) {
        let used = Set(lines(of: file).map(\.shelf))
        #expect(!used.isEmpty)
        #expect(used.subtracting(Lexicon.standard.shelves.map(\.name)) == [])
    }

    @Test func shelvesAreUniqueAndTheirAislesAndCategoriesContiguous() {
        let shelves = Lexicon.standard.shelves
        #expect(Set(shelves.map(\.name)).count == shelves.count)
        #expect(Set(shelves.map(\.category)) == Set(Category.allCases))
        for groups in [shelves.map(\.category.rawValue), shelves.map { "\($0.category) \($0.aisle)" }] {
            #expect(zip(groups, groups.dropFirst()).count(where: !=) + 1 == Set(groups).count)
        }
    }

    @Test func noThingOrBrandAppearsTwice() {
        let names = (lines(of: .things) + lines(of: .brands)).flatMap(\.names)
        let spellings = Dictionary(grouping: names) { Folding.key($0).filter { $0 != " " } }
        #expect(spellings.values.filter { $0.count > 1 } == [])
    }

    @Test(arguments: LexiconFile.allCases)
    func namesAreLowerCaseAndShortEnoughToBeFound(file: LexiconFile) {
        let faulty = lines(of: file).flatMap(\.names).filter {
            $0 != $0.lowercased() || Folding.key($0).split(separator: " ").count > Ballot.longestPhrase
        }
        #expect(faulty == [])
    }

    @Test(arguments: Preservation.allCases)
    func preservedFoodGoesToShelvesThatExist(preservation: Preservation) {
        let shelves = Lexicon.standard.shelves
        let targets = Set(shelves.compactMap(preservation.shelfName))
        #expect(!targets.isEmpty)
        #expect(targets.subtracting(shelves.map(\.name)) == [])
    }

    @Test func completionsAreNamesAsWrittenWithCommonOnesFirst() {
        let names = Lexicon.completions
        #expect(names.first { $0.hasPrefix("mi") } == "milk")
        #expect(Set(["mirin", "eggs", "courgettes", "jalapeño", "crème fraîche"]).subtracting(names) == [])
        #expect(Set(["unscented", "powder", "strawbs", "barilla"]).intersection(names) == [])
        #expect(names.filter { $0.contains(where: "*~![;".contains) || $0.hasPrefix("-") } == [])
    }
}
