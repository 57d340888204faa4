import Foundation
import LarderCore

package struct ListedItem: Codable, Equatable, Sendable {
    /// A line as one would type it on the list.
    package var text: String
    package var note: String?
    package var checked: Bool
    package var store: String?

    package init(text: String, note: String? = nil, checked: Bool = false, store: String? = nil) {
        (self.text, self.note, self.checked, self.store) = (text, note, checked, store)
    }
}

/// A shopping list from pasted lines, a Markdown checklist or a table.
package enum ListText {
    private static let mostItems = 5000
    private static let mostCharacters = 1000
    private static let mostBytes = 2_000_000

    package static func items(in bytes: Data) throws(Unreadable) -> (items: [ListedItem], warnings: [String])
    {
        guard bytes.count <= mostBytes else {
            throw Unreadable(cause: "The list is larger than 2 MB.", remedy: "Import it in parts.")
        }
        let file = TextFile(bytes)
        guard file.isText else {
            throw Unreadable(
                cause: "The file holds binary data, not text.",
                remedy: "Save the list as CSV or as plain text.")
        }
        // A chat wraps a table in a code fence.
        let lines = SourceText.lines(of: file.text).map { $0.hasPrefix("```") ? "" : $0 }
        if let first = lines.first(where: { !$0.allSatisfy(\.isWhitespace) }),
            let format = otherFormats.first(where: { $0.start.matches(first) })
        {
            throw Unreadable(
                cause: "This is \(format.name), not a list.", remedy: "Save the list as CSV or as plain text."
            )
        }
        guard lines.count <= 4 * mostItems else { throw tooMany }
        var (items, warnings) = try ListTable(lines)?.contents ?? Checklist(lines).contents
        let long = items.map(\.text).filter { $0.count > mostCharacters }
        if !long.isEmpty {
            warnings.append("Skipped, as longer than 1,000 characters: \(SourceText.sample(of: long)).")
            items.removeAll { $0.text.count > mostCharacters }
        }
        guard items.count <= mostItems else { throw tooMany }
        guard !items.isEmpty else {
            throw Unreadable(
                cause: (["No items were found."] + warnings.prefix(1)).joined(separator: " "),
                remedy: "Put each item on a line of its own.")
        }
        return (
            items, warnings.count > 20 ? warnings.prefix(20) + ["And \(warnings.count - 20) more."] : warnings
        )
    }

    /// Whether all of a text is a table with a list's header, or boxes to tick. No recipe is.
    static func recognises(_ lines: [String]) -> Bool {
        let lines = lines.filter { !$0.allSatisfy(\.isWhitespace) }
        return !lines.isEmpty && lines.allSatisfy(box.matches)
            || "\t;,".contains { (delimiter: Character) in
                guard
                    let names = DelimitedRows(Array(lines.prefix(1)), delimiter: delimiter).rows.first?.cells
                else { return false }
                let columns = names.compactMap(ListColumn.init)
                return columns.count > 1 && columns.contains(.name)
                    && DelimitedRows(lines, delimiter: delimiter).rows.allSatisfy { $0.cells.count > 1 }
            }
    }

    /// Each line of these would pass for an item. TextEdit and WordPad save rich text unless told otherwise.
    private static let otherFormats: [(name: String, start: TextPattern)] = [
        ("rich text (RTF)", TextPattern(#"^\{\\rtf"#)),
        ("JSON", TextPattern(#"^\s*[\[{]\s*("|\{|$)"#)),
        ("HTML or XML", TextPattern(#"^\s*<(!doctype|\?xml|(html|meta|body|div|table|ul|ol|li|p)[\s>])"#)),
    ]
    private static let box = TextPattern(#"^\s*([-*+] ?)?\[[ x]\]"#)

    private static let tooMany = Unreadable(
        cause: "The list has more than the 5,000 items that a list can hold.", remedy: "Import a part of it.")
}
