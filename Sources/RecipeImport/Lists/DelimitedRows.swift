import LarderCore

/// The rows of a CSV file that hold something, with their cells tidied.
struct DelimitedRows {
    struct Row {
        /// Counted from 1.
        let line: Int
        let cells: [String]

        var filled: [String] { cells.filter { !$0.isEmpty } }
    }

    let delimiter: Character
    private(set) var rows: [Row] = []
    /// The line of a quotation mark that is never closed.
    private(set) var openQuote: Int?

    init(_ lines: [String], delimiter: Character) {
        self.delimiter = delimiter
        var (cells, cell, start) = ([String](), "", 1)
        for (index, line) in lines.enumerated() {
            if openQuote == nil { start = index + 1 }
            var (rest, isAtStart) = (line[...], openQuote == nil)
            while let character = rest.popFirst() {
                if openQuote != nil {
                    if character != "\"" {
                        cell.append(character)
                    } else if rest.first == "\"" {
                        cell.append(rest.removeFirst())
                    } else {
                        openQuote = nil
                    }
                } else if character == delimiter {
                    cells.append(Self.value(of: cell))
                    (cell, isAtStart) = ("", true)
                } else if character == "\"", isAtStart {
                    (openQuote, isAtStart) = (index + 1, false)
                } else {
                    cell.append(character)
                    isAtStart = isAtStart && character.isWhitespace
                }
            }
            guard openQuote == nil else {
                cell.append(" ")
                continue
            }
            cells.append(Self.value(of: cell))
            // A Markdown table has a row of dashes under its header.
            if cells.contains(where: { !$0.allSatisfy("-:=".contains) }) {
                rows.append(Row(line: start, cells: cells))
            }
            (cells, cell) = ([], "")
        }
    }

    /// Without the apostrophe that keeps a spreadsheet from taking the cell for a formula.
    private static func value(of cell: String) -> String {
        let text = TypedText.tidied(cell)
        let isGuarded =
            text.first == "'" && text.dropFirst().first { $0 != " " }.map("=+-@＝＋－＠".contains) == true
        return isGuarded ? String(text.dropFirst().drop { $0 == " " }) : text
    }
}
