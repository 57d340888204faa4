/// Finds the schema.org recipes of a page, wherever it keeps them.
enum PageSchema {
    static func recipes(on page: Page) -> [ImportedRecipe] {
        let scripts = page.document.scripts
        let linked = scripts.filter { $0.tag.holds("json") && $0.tag.holds("ld") }.prefix(100).map { script in
            let isEscaped = !script.body.holds("\"") && script.body.holds("&quot;")
            return LooseJSONReader.read(
                isEscaped
                    ? ArraySlice(WebPage.plainText(String(decoding: script.body, as: UTF8.self)).utf8)
                    : script.body)
        }
        let found = SchemaRecipe.recipes(in: linked) + SchemaRecipe.recipes(in: Microdata(page: page).recipes)
        if found.contains(where: { !$0.elements.isEmpty }) { return found }
        return SchemaRecipe.recipes(
            in: scripts.lazy.compactMap { embedded(in: $0.body) }.prefix(3).map(\.self)) + found
    }

    /// Apps that draw the page in the browser carry their JSON-LD in code, often quoted once or twice.
    private static func embedded(in script: ArraySlice<UInt8>) -> LooseJSON? {
        let key = "recipeIngredient"
        guard let offset = script.withUnsafeBufferPointer({ $0.offset(of: key) }) else { return nil }
        let before = script.prefix(offset).suffix(50_000)
        guard let context = before.indices.last(where: { before[$0...].starts(with: "@context".utf8) }),
            let start = before[..<context].lastIndex(of: UInt8(ascii: "{"))
        else { return nil }
        var json = script[start...].prefix(200_000)
        var backslashes = script.dropFirst(offset + key.utf8.count).prefix(7).prefix {
            $0 == UInt8(ascii: "\\")
        }.count
        while backslashes > 0 {
            json = ArraySlice(LooseJSONReader.unescaped(json).utf8)
            backslashes /= 2
        }
        return LooseJSONReader.read(json).items.first
    }
}
