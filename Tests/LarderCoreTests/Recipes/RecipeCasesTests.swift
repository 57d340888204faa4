import Foundation
import TestSupport
import Testing

@testable import LarderCore

/// The cases that Tests/Web/recipe_format_test.js runs too.
struct RecipeCasesTests {
    struct LinesCase: Decodable {
        let text: String
        let lines: [[String]]
        let tags: [String]?
    }

    struct AmountCase: Decodable {
        let portion: Portion
        let scaled: [String: String]
    }

    @Test func linesAreTheBrowsers() throws {
        for example: LinesCase in try sharedCases("recipe-lines") {
            let recipe = Recipe(example.text)
            let lines = recipe.lines.map { line in
                let fields = line.ingredient.map { [$0.name, $0.amount, $0.preparation] }
                return [line.kind.rawValue] + (fields ?? [line.text, line.photoName].compactMap { $0 })
            }
            #expect(lines == example.lines)
            #expect(recipe.tags == example.tags ?? [])
        }
    }

    @Test func amountsAreTheBrowsers() throws {
        for example: AmountCase in try sharedCases("recipe-amounts") {
            let portion = Portion(example.portion.text)
            #expect(portion == example.portion)
            #expect(portion.text(scaledBy: .one) == example.portion.text)
            for (scale, shown) in example.scaled {
                #expect(portion.text(scaledBy: try #require(Fraction(scale: scale))) == shown)
            }
        }
    }
}
