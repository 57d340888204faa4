import Foundation
import HTML

/// Reads the recipe on a web page, with no knowledge of any site.
package enum WebPage {
    private static let mostBytes = 10 * 1024 * 1024

    /// `charset` is that of the Content-Type header, and `address` is where the page came from.
    package static func recipe(in data: Data, charset: String?, address: String?) throws(Unreadable)
        -> ImportedRecipe
    {
        guard data.count <= mostBytes else {
            throw Unreadable(
                cause: "The page is larger than 10 MB.", remedy: "Copy the recipe's text, and paste that.")
        }
        let page = Page(utf8: PageEncoding.utf8(data, charset: charset))
        guard let recipe = PageReader(page: page, address: address).recipe else {
            throw Unreadable(
                cause: "No recipe was found on this page.",
                remedy: "If it has one, copy the recipe's text, and paste that.")
        }
        return recipe
    }

    /// Whether a file that starts so is HTML.
    package static func recognises(_ start: Data) -> Bool {
        // Templates can put thousands of blank lines before the first tag.
        [1024, 65_536].contains { opensPage(start.prefix($0)) }
    }

    private static func opensPage(_ start: Data) -> Bool {
        let bytes = PageEncoding.utf8(start, charset: nil)
        let text = String(decoding: bytes, as: UTF8.self).squeezed.lowercased()
        let tags = [
            "<!doctype html", "<html", "<head", "<body", "<meta ", "<script", "<div", "<article", "<main",
            "<section", "<h1", "<h2", "<p>", "<ul", "<title", "<link ", "<style", "<table", "<span",
        ]
        if text.hasPrefix("<!--"), !text.holds("-->"), start.count > 4096 { return true }
        if text.hasPrefix("<") { return tags.contains(where: text.holds) }
        // A server's warning or a stray word may come before the page.
        let isJSON = text.hasPrefix("{") || text.hasPrefix("[")
        return !isJSON
            && ["<!doctype html", "<html", "<head>"].contains(where: String(text.prefix(4096)).holds)
    }

    /// Without tags and entities, and with a line for each paragraph or item.
    package static func plainText(_ html: String) -> String {
        plainLines(html).joined(separator: "\n")
    }

    static func plainLines(_ html: String) -> [String] {
        // Sites escape twice as often as once.
        let text = Entities.decode(Entities.decode(PageEncoding.mended(html)))
        let lines = text.utf8.split { $0 == 0x0A || $0 == 0x0D }.map { String(Substring($0)) }
        guard
            text.holds("</") || text.holds("/>")
                || ["<br", "<BR", "<p>", "<li>", "<img "].contains(where: text.holds)
        else {
            return lines.compactMap(\.squeezed.nonEmpty)
        }
        let hasBlocks = text.holds("</p>") || text.holds("</li>")
        return Page(utf8: Array(lines.joined(separator: hasBlocks ? " " : "<br>").utf8)).lines.map(\.text)
    }
}
