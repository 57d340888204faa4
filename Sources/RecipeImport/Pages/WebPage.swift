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
        let bytes = PageEncoding.utf8(start.prefix(4096), charset: nil)
        let text = String(decoding: bytes, as: UTF8.self).squeezed.lowercased()
        let tags = [
            "<!doctype html", "<html", "<head", "<body", "<meta ", "<script", "<div", "<article", "<main",
            "<section", "<h1", "<h2", "<p>", "<ul",
        ]
        if text.hasPrefix("<!--"), !text.holds("-->") { return true }
        return text.hasPrefix("<")
            ? tags.contains(where: text.holds)
            : text.holds("<!doctype html") && !text.hasPrefix("{") && !text.hasPrefix("[")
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
