import Foundation
import LarderCore
import Testing

@testable import RecipeImport

@Suite struct ListTextTests {
    private func read(_ text: String) throws -> (items: [ListedItem], warnings: [String]) {
        try ListText.items(in: Data(text.utf8))
    }

    @Test func aChecklist() throws {
        let list = try read(
            "# Saturday\n\n- [ ] 2 l milk\n- [x] Cream\n  the thick one\n\nOther:\n☑ **Yeast**\n* ~~Salt~~\n")
        #expect(
            list.items == [
                .init(text: "2 l milk"), .init(text: "Cream", note: "the thick one", checked: true),
                .init(text: "Yeast", checked: true), .init(text: "Salt", checked: true),
            ])
        #expect(list.warnings == ["Skipped as headings: \"Saturday\", \"Other\"."])
    }

    @Test(arguments: [",", ";", "\t"])
    func aTableUnderATitle(delimiter: String) throws {
        let text = """
            \u{FEFF}Our week^^

            Store^Product^Qty^Unit^Notes^Done
            Aldi^Milk^2^l^"the ""blue"" one; cold, too"^no
            ^^^^^
            ^"'=Bread"^^^"thin
            slices"^TRUE
            ^Rice^1 250^g^^
            """
        let list = try read(text.replacing("^", with: delimiter))
        #expect(
            list.items == [
                .init(text: "2 l Milk", note: "the \"blue\" one; cold, too", store: "Aldi"),
                .init(text: "=Bread", note: "thin slices", checked: true), .init(text: "1250 g Rice"),
            ])
        #expect(list.warnings == ["Skipped above the table: \"Our week\"."])
    }

    @Test(arguments: [
        "Milk,2,l\nRice,1,kg", "2;l;Milk\n1;kg;Rice", "Milk\t2 l\nRice\t1 kg",
        "Week 3\n\nMilk,2E+00,l\nRice,1,kg",
    ])
    func aTableWithoutAHeaderSaysHowItWasRead(text: String) throws {
        let list = try read(text)
        #expect(list.items.map(\.text) == ["2 l Milk", "1 kg Rice"])
        #expect(list.warnings.last?.contains("no header") == true)
    }

    @Test func aMarkdownTable() throws {
        #expect(
            try read("```\n| Item | Amount |\n|---|--:|\n| Eggs | 6 |\n```").items == [.init(text: "6 Eggs")])
    }

    @Test(arguments: [
        "1,5 kg flour\n2,5 l milk", "milk, whole\nbread, sliced", "chicken, boneless, skinless",
    ])
    func typedCommasMakeNoTable(text: String) throws {
        #expect(try read(text).items.map(\.text) == SourceText.lines(of: text))
    }

    @Test func thingsOnOneLineAreParted() throws {
        #expect(try read("milk, 6 eggs, brown bread").items.map(\.text) == ["milk", "6 eggs", "brown bread"])
    }

    @Test(arguments: [("1,5", 1.5), ("12.0", 12), ("１２", 12)])
    func theListUnderstandsASpreadsheetsNumbers(cell: String, quantity: Double) throws {
        let entry = Entry(try #require(read("Item;Amount;Unit\nFlour;\(cell);kg").items.first).text)
        #expect(entry.name == "Flour" && entry.amount?.quantity == quantity)
    }

    @Test func whatIsAmbiguousIsSaidAndNotGuessed() throws {
        let list = try read("Item;Amount;Checked;Price\nRice;1.250;;2\nOil;#DIV/0!;maybe;3\n;4;;\n")
        #expect(list.items == [.init(text: "Rice", note: "1.250"), .init(text: "Oil", note: "#DIV/0!")])
        let causes = ["Price", "Line 2: \"1.250\"", "Line 3: \"#DIV/0!\"", "Line 3: \"maybe\"", "Line 4"]
        #expect(
            list.warnings.count == causes.count && zip(list.warnings, causes).allSatisfy { $0.contains($1) })
    }

    @Test(arguments: [
        "name,amount,note,checked\nmilk,2,checked", "name,note\nmilk,checked", "name\nmilk,checked",
        "name,note\nmilk,,checked",
    ])
    func aStateOutsideItsColumnIsWarnedOf(text: String) throws {
        let list = try read(text)
        #expect(list.items.map(\.checked) == [false])
        #expect(list.warnings.count == 1 && list.warnings[0].hasPrefix("Line 2"))
    }

    @Test(arguments: [
        ("", "No items"), ("Item,Amount\n", "No items"), ("Item,Amount\n\"Milk,2\nRice,1", "Line 2"),
        ("PK\u{3}\u{4}", "binary"), (String(repeating: "a\n", count: 30_000), "5,000"),
    ])
    func refusals(text: String, cause: String) {
        let problem = #expect(throws: Unreadable.self) { try read(text) }
        #expect(problem?.cause.contains(cause) == true)
    }
}
