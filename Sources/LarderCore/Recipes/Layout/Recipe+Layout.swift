extension Recipe {
    private static let mostLinesToLayOut = 5000
    private static let mostIngredientsToLayOut = 300

    /// With each ingredient above the first step that uses it. docs/recipe-layout.md has the rules.
    /// Applying it again changes nothing.
    package func withIngredientsBesideSteps() -> Recipe {
        // A result is only given once it is seen to stay as it is, which nearly always takes two rounds.
        var recipe = self
        for _ in 0..<5 {
            let next = recipe.rearranged()
            if next.text.utf8.elementsEqual(recipe.text.utf8) { return recipe }
            recipe = next
        }
        return self
    }

    private func rearranged() -> Recipe {
        let lines = Array(lines.prefix(Self.mostLinesToLayOut + 1))
        guard lines.count <= Self.mostLinesToLayOut,
            lines.count(where: { $0.kind == .ingredient }) <= Self.mostIngredientsToLayOut
        else { return self }
        var outline = Outline(lines)
        guard !outline.groups.isEmpty else { return self }
        let placement = Placement(outline)
        if outline.isInterleaved {
            guard placement.startsWithLooseList else { return self }
            outline.keepFirstList()
        }
        let text = Arrangement(outline, places: Array(placement.places.prefix(outline.groups.count))).text
        return text.utf8.count <= Self.mostBytes ? Recipe(text) : self
    }
}
