import LarderCore
import RecipeImport
import Testing

@testable import Household

struct DuplicateTests {
    private static func dal(_ change: (inout ImportedRecipe) -> Void = { _ in }) -> ImportedRecipe {
        let ingredients = ["300 g red lentils", "1 onion, diced", "2 tsp cumin"]
        let steps = ["Fry the onion with the cumin.", "Add the lentils."]
        var recipe = ImportedRecipe(
            title: "Dal",
            elements: ingredients.map(ImportedRecipe.Element.ingredient) + steps.map { .step($0) })
        recipe.source = "https://www.recipes.test/dal/"
        change(&recipe)
        return recipe
    }

    private static let other: [ImportedRecipe.Element] = [.ingredient("1 cup peas"), .step("Boil.")]

    /// What a preview is told, and whether an import would skip it.
    private func verdict(on recipe: ImportedRecipe, for phone: TestPhone, in home: TestHome) throws -> [Bool]
    {
        let marks = RecipeMark.all(of: recipe.text(.classic, photos: []))
        return try home.households.read(as: phone.device) {
            [$0.recipeLike(recipe) != nil, try $0.duplicate(with: marks, met: []) != nil]
        }
    }

    @Test(arguments: [ImportLayout.beside, .classic])
    func aRecipeThatAPhoneSavedIsKnownEvenAfterEdits(layout: ImportLayout) async throws {
        let home = try await TestHome()
        let phone = try await home.phone()
        let cases: [(ImportedRecipe, [Bool])] = [
            (Self.dal(), [true, true]),
            (Self.dal { ($0.source, $0.title, $0.tags) = (nil, "DAL", ["quick"]) }, [true, true]),
            (Self.dal { ($0.source, $0.elements[4]) = (nil, .step("Simmer.")) }, [true, true]),
            (Self.dal { $0.title = "The best dal" }, [true, true]),
            (
                Self.dal {
                    ($0.source, $0.elements) = ("http://recipes.test/dal?utm_source=x#top", Self.other)
                },
                [true, true]
            ),
            (Self.dal { ($0.title, $0.elements) = ("Peas", Self.other) }, [true, false]),
            (Self.dal { ($0.source, $0.elements) = (nil, Self.other) }, [false, false]),
            (Self.dal { ($0.source, $0.title) = (nil, "Soup") }, [false, false]),
        ]
        for text in [Self.dal().text(layout, photos: []), "# Renamed\n\nAll new.\n"] {
            phone.save(text)
            try await phone.sync()
            for (recipe, expected) in cases {
                #expect(try verdict(on: recipe, for: phone, in: home) == expected, "\(recipe)")
            }
        }
        #expect(try await verdict(on: Self.dal(), for: home.phone(in: .new), in: home) == [false, false])
        phone.removeRecipe()
        try await phone.sync()
        #expect(try verdict(on: Self.dal(), for: phone, in: home) == [false, false])
    }

    @Test func aFrontPageAndAFewIngredientsProveNothing() async throws {
        let home = try await TestHome()
        let phone = try await home.phone()
        func eggs(_ step: String) -> ImportedRecipe {
            var recipe = ImportedRecipe(title: "Eggs", elements: [.ingredient("2 eggs"), .step(step)])
            recipe.source = "https://recipes.test/"
            return recipe
        }
        phone.save(eggs("Boil.").text(.beside, photos: []))
        try await phone.sync()
        #expect(try verdict(on: eggs("Boil."), for: phone, in: home) == [true, true])
        #expect(try verdict(on: eggs("Poach."), for: phone, in: home) == [false, false])
    }

    @Test func aRecipeFromAnEarlierReleaseIsMarkedWhenItIsReadAgain() async throws {
        let home = try await TestHome()
        let phone = try await home.phone()
        phone.save(Self.dal().text(.beside, photos: []))
        try await phone.sync()
        try await home.execute("DELETE FROM recipe_mark")
        try await home.execute("UPDATE recipe SET reader = 1")
        try await home.households.keepHouse()
        #expect(try verdict(on: Self.dal(), for: phone, in: home) == [true, true])
    }
}
