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
        let headed = tables.compactMap { table in table.header.map { (table: table, start: $0) } }
            .max { $0.table.rows[$0.start].filled.count < $1.table.rows[$1.start].filled.count }
        let unheaded = tables.lazy.compactMap { table in table.unheadedStart.map { (table: table, start: $0) }
        }
        guard let (table, start) = headed ?? unheaded.first else { return nil }
        if let line = table.openQuote {
            throw Unreadable(
                cause: "Line \(line) opens a quotation mark that is never closed.",
                remedy: "Close it, or save the file again as CSV.")
        }
        let (title, rows) = (
            table.rows[..<start].map { $0.filled.joined(separator: " ") }, table.rows[start...]
        )
        if !title.isEmpty { warnings.append("Skipped above the table: \(SourceText.sample(of: title)).") }
        if headed == nil { guessColumns(of: rows) } else { readHeader(table.rows[start].cells) }
        for row in rows where row.cells != header { read(row) }
    }

    private mutating func readHeader(_ cells: [String]) {
        (header, columns) = (cells, cells.map(ListColumn.init))
        for index in columns.indices
        where columns[index] != .note && columns[..<index].contains(columns[index]) {
            columns[index] = nil
        }
        let unknown = zip(cells, columns).filter { !$0.isEmpty && $1 == nil }.map(\.0)
        if !unknown.isEmpty {
            warnings.append("These columns were skipped: \(SourceText.sample(of: unknown)).")
        }
    }

    private mutating func guessColumns(of rows: ArraySlice<DelimitedRows.Row>) {
        let width = min(rows.map(\.cells.count).max() ?? 0, 50)
        for index in 0..<width {
            let cells = rows.compactMap { $0.cells.dropFirst(index).first }.filter { !$0.isEmpty }
            func mostly(_ fits: (String) -> Bool) -> Bool { cells.count(where: fits) * 2 > cells.count }
            let fitting: [(ListColumn, Bool)] = [
                (.amount, mostly { Amount(Self.plainNumber($0)) != nil }),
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

    private static let doubtfulNumber = TextPattern(#"^[1-9]\d{0,2}[.,]\d{3}(?![\d.,]|e[+-])"#)
    private static let totals: PhraseSet = "total, grand total, sum, subtotal, summe, gesamt"

    private static let spacedNumber = TextPattern(#"^\d{1,3}([ '’]\d{3})+$"#)
    private static let exponent = TextPattern(#"^\d(\.\d+)?e[+-]0?\d$"#)

    /// Undoes a spreadsheet's "1 250" and "1.25E+03".
    private static func plainNumber(_ cell: String) -> String {
        if spacedNumber.matches(cell) { return cell.filter(\.isNumber) }
        guard exponent.matches(cell), let value = Double(cell) else { return cell }
        return value == value.rounded() ? "\(Int(value))" : "\(value)"
    }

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
        let quantity = Self.plainNumber(cells(.amount).first ?? "")
        var amount = TypedText.tidied(([quantity] + cells(.unit)).joined(separator: " "))
        var notes = cells(.note) + extra
        if Self.doubtfulNumber.matches(cells(.amount).first ?? "") {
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
        // A row with a cell too few or too many has its state where no column expects one.
        let strays =
            cells(.note) + name.split(separator: ",").dropFirst().map { TypedText.tidied(String($0)) }
        if state.isEmpty, let stray = strays.first(where: { $0.count > 2 && ListColumn.isTicked($0) == true })
        {
            warn(
                "\(SourceText.sample(of: [stray])) is not in a column named \"checked\", so the item is not ticked."
            )
        }
        items.append(
            ListedItem(
                text: amount.isEmpty ? name : "\(amount) \(name)",
                note: notes.isEmpty ? nil : notes.joined(separator: ", "), checked: isTicked == true,
                store: cells(.store).first))
    }
}
