/// Finds the schema.org recipes of a page, wherever it keeps them.
enum PageSchema {
    static func recipes(on page: Page) -> [ImportedRecipe] {
        let scripts = page.document.scripts
        let marked = scripts.filter {
            $0.tag.holds("json") && $0.tag.holds("ld")
                && page.affords(100 + 4 * min($0.body.count, 1_000_000))
        }
        let linked = marked.map { script in
            let isEscaped = !script.body.holds("\"") && script.body.holds("&quot;")
            return LooseJSONReader.read(
                isEscaped
                    ? ArraySlice(WebPage.plainText(String(decoding: script.body, as: UTF8.self)).utf8)
                    : script.body)
        }
        var found = SchemaRecipe.recipes(in: linked)
        if found.contains(where: { !$0.ingredients.isEmpty && !$0.steps.isEmpty }) { return found }
        found += SchemaRecipe.recipes(in: Microdata(page: page).recipes)
        if found.contains(where: { !$0.elements.isEmpty }) { return found }
        return SchemaRecipe.recipes(in: ScriptData(page: page).linked) + found
    }
}
