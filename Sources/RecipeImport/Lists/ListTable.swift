import LarderCore

/// A list as a spreadsheet saves it.
struct ListTable {
    private var columns: [ListColumn?] = []
    private var header: [String] = []
    private var items: [ListedItem] = []
    private var warnings: [String] = []

    var contents: (items: [ListedItem], warnings: [String]) { (items, warnings) }

    /// Nil if the lines are no table.
    init?(_ source: [String]) throws(Unreadable) {
        // Excel's "sep=;" is no row, but keeps its place for the lines' numbers.
        let lines = source.map { $0.count <= 7 && $0.lowercased().contains("sep=") ? "" : $0 }
        let tables = ["\t", ";", ",", "|"].map { DelimitedRows(lines, delimiter: $0) }
        let headed = tables.compactMap { table in
            Self.header(in: table.rows).map { (table: table, index: $0) }
        }
        let best = headed.max { $0.table.rows[$0.index].filled.count < $1.table.rows[$1.index].filled.count }
        let unheaded = tables.first(where: Self.isTable)
        guard let table = best?.table ?? unheaded else { return nil }
        if let line = table.openQuote {
            throw Unreadable(
                cause: "Line \(line) opens a quotation mark that is never closed.",
                remedy: "Close it, or save the file again as CSV.")
        }
        var rows = table.rows[...]
        if let index = best?.index {
            readHeader(rows[index].cells, under: rows[..<index])
            rows = rows[(index + 1)...]
        } else {
            guessColumns(of: table.rows)
        }
        for row in rows where row.cells != header { read(row) }
    }

    /// The first row that names the items' column. Rows above it are a title.
    private static func header(in rows: [DelimitedRows.Row]) -> Int? {
        let candidates = rows.prefix(12).indices.filter {
            rows[$0].filled.contains { ListColumn(header: $0) == .name }
        }
        return candidates.first { rows[$0].filled.count { ListColumn(header: $0) != nil } > 1 }
            ?? candidates.first {
                $0 == 0 || rows[$0].filled.count > 1 && rows[..<$0].allSatisfy { $0.filled.count == 1 }
            }
    }

    private static let typedLine = TextPattern(#"^([-*+•] |\[[ x]?\]|#+ |[☐☑]|\d+[.)] )"#)

    /// Without a header, rows must be alike, and not as people type them: "milk, whole" or "1,5 kg flour".
    private static func isTable(_ table: DelimitedRows) -> Bool {
        let rows = table.rows.filter { $0.cells.count > 1 }
        guard let width = rows.last?.cells.count, rows.count * 4 >= table.rows.count * 3,
            rows.contains(where: { $0.filled.count > 1 }),
            !rows.contains(where: {
                typedLine.matches($0.filled[0]) || $0.filled[0].allSatisfy("•-*".contains)
            })
        else { return false }
        if table.delimiter == "\t" { return true }
        let splitsNumbers = rows.contains { row in
            zip(row.cells, row.cells.dropFirst()).contains { before, after in
                before.last?.isNumber == true && after.first?.isNumber == true
                    && after.contains(where: \.isLetter)
            }
        }
        guard rows.count > 1, rows.allSatisfy({ $0.cells.count == width }),
            table.delimiter != "," || !splitsNumbers
        else { return false }
        return table.delimiter != "," || rows.contains { $0.cells.contains("") }
            || (0..<width).contains { index in rows.allSatisfy { Amount($0.cells[index]) != nil } }
    }

    private mutating func readHeader(_ cells: [String], under title: ArraySlice<DelimitedRows.Row>) {
        (header, columns) = (cells, cells.map(ListColumn.init))
        let above = title.map { $0.filled.joined(separator: " ") }
        if !above.isEmpty { warnings.append("Skipped above the header: \(SourceText.sample(of: above)).") }
        for index in columns.indices
        where columns[index] != .note && columns[..<index].contains(columns[index]) {
            columns[index] = nil
        }
        let unknown = zip(cells, columns).filter { !$0.isEmpty && $1 == nil }.map(\.0)
        if !unknown.isEmpty {
            warnings.append("These columns were skipped: \(SourceText.sample(of: unknown)).")
        }
    }

    private mutating func guessColumns(of rows: [DelimitedRows.Row]) {
        let width = min(rows.map(\.cells.count).max() ?? 0, 50)
        for index in 0..<width {
            let cells = rows.compactMap { $0.cells.dropFirst(index).first }.filter { !$0.isEmpty }
            func mostly(_ fits: (String) -> Bool) -> Bool { cells.count(where: fits) * 4 >= cells.count * 3 }
            let fitting: [(ListColumn, Bool)] = [
                (.amount, mostly { Amount($0) != nil }),
                (.checked, mostly { ListColumn.isTicked($0) != nil }),
                (.unit, columns.last == .amount && mostly { Amount("2 \($0)")?.unitName != nil }),
                (.name, true),
            ]
            columns.append(cells.isEmpty ? nil : fitting.first { $1 && !columns.contains($0) }?.0 ?? .note)
        }
        let names = columns.map { $0.map { "\($0)" } ?? "empty" }.joined(separator: ", ")
        warnings.append(
            "The table has no header, so its columns were read as: \(names). Add one if that is wrong.")
    }

    private static let doubtfulNumber = TextPattern(#"^[1-9]\d{0,2}[.,]\d{3}(?![\d.,])"#)
    private static let totals: PhraseSet = "total, grand total, sum, subtotal, summe, gesamt"

    private mutating func read(_ row: DelimitedRows.Row) {
        func cells(_ column: ListColumn) -> [String] {
            zip(row.cells, columns).filter { !$0.isEmpty && $1 == column }.map(\.0)
        }
        func warn(_ text: String) { warnings.append("Line \(row.line): \(text)") }
        guard let name = cells(.name).first, !Self.totals.contains(name), !name.hasPrefix("# ") else {
            return warn(
                "\(SourceText.sample(of: [row.filled.joined(separator: " ")])) names no item, and was skipped."
            )
        }
        let extra = row.cells.dropFirst(columns.count).filter { !$0.isEmpty }
        if !extra.isEmpty {
            warn(
                "there are more cells than columns, so check \(SourceText.sample(of: [name])). Put quotes round a cell that holds the separator."
            )
        }
        var (amount, notes) = ((cells(.amount) + cells(.unit)).joined(separator: " "), cells(.note) + extra)
        let quantity = cells(.amount).first ?? ""
        if Self.doubtfulNumber.matches(quantity) {
            warn(
                "\(SourceText.sample(of: [quantity])) may be thousands or a decimal, so it is kept as a note."
            )
            (amount, notes) = ("", [amount] + notes)
        } else if !amount.isEmpty, Amount(quantity) == nil {
            if !quantity.isEmpty {
                warn("\(SourceText.sample(of: [quantity])) is no amount, so it is kept as a note.")
            }
            (amount, notes) = ("", [amount] + notes)
        }
        let state = cells(.checked).first ?? ""
        let isTicked = ListColumn.isTicked(state)
        if isTicked == nil {
            warn("\(SourceText.sample(of: [state])) is neither yes nor no, so the item is not ticked.")
        }
        items.append(
            ListedItem(
                text: amount.isEmpty ? name : "\(amount) \(name)",
                note: notes.isEmpty ? nil : notes.joined(separator: ", "), checked: isTicked == true,
                store: cells(.store).first))
    }
}
