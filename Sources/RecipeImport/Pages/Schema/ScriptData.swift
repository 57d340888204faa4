/// The data that an app keeps in a page's scripts, often quoted once or twice, to draw the page in the browser.
struct ScriptData {
    let page: Page

    /// JSON-LD that a script would add to the page.
    var linked: [LooseJSON] {
        found(after: ["recipeIngredient"]) { script, key in
            let before = script[..<key].suffix(50_000)
            guard let context = before.indices.last(where: { before[$0...].starts(with: "@context".utf8) })
            else { return nil }
            return before[..<context].lastIndex(of: UInt8(ascii: "{"))
        }
    }

    /// Lists of sentences under a key such as `instructions`, for a tab that is drawn only when it is opened.
    var stepLists: [[ImportedRecipe.Element]] {
        let lists = found(after: ["nstructions", "irections", "steps", "Steps", "method"]) { script, key in
            let after = script[key...].prefix(24)
            return after.firstIndex(of: UInt8(ascii: "[")).flatMap {
                after[..<$0].filter { $0 != 0x20 }.suffix(2).elementsEqual("\":".utf8) ? $0 : nil
            }
        }
        return lists.map { list in
            let texts = list.items.flatMap { item in
                item.texts.nonEmpty ?? ["text", "body", "description", "instruction", "content"].lazy
                    .compactMap { item[$0].texts.nonEmpty }.first ?? []
            }
            return texts.prefix(100).flatMap(WebPage.plainLines).compactMap {
                .amongSteps($0.replacing("**", with: ""))
            }
        }
    }

    /// The first few values that begin where `start` says, for a place where one of the keys is.
    private func found(after keys: [String], start: (ArraySlice<UInt8>, Int) -> Int?) -> [LooseJSON] {
        var values: [LooseJSON] = []
        for script in page.document.scripts.map(\.body) {
            for key in keys {
                var position = script.startIndex
                while values.count < 4,
                    let offset = script[position...].withUnsafeBufferPointer({ $0.offset(of: key) }),
                    page.affords(5000)
                {
                    position += offset + key.utf8.count
                    guard let first = start(script, position) else { continue }
                    var json = script[first...].prefix(100_000)
                    var backslashes = script[position...].prefix(7).prefix { $0 == UInt8(ascii: "\\") }.count
                    while backslashes > 0 {
                        json = ArraySlice(LooseJSONReader.unescaped(json).utf8)
                        backslashes /= 2
                    }
                    values.append(LooseJSONReader.first(in: json))
                }
            }
        }
        return values
    }
}
