import RecipeImport
import Testing

@Test func eachKindOfElementKeepsItsOrder() {
    let recipe = ImportedRecipe(
        title: "Toast",
        elements: [.header("Base"), .ingredient("bread"), .step("Toast."), .ingredient("jam"), .note("Hot.")])
    #expect((recipe.headers, recipe.ingredients, recipe.steps) == (["Base"], ["bread", "jam"], ["Toast."]))
}
