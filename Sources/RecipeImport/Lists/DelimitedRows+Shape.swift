import LarderCore

extension DelimitedRows {
    /// The first row that names the items' column. Rows above it are a title.
    var header: Int? {
        let candidates = rows.prefix(12).indices.filter {
            rows[$0].filled.contains { ListColumn(header: $0) == .name }
        }
        return candidates.first { rows[$0].filled.count { ListColumn(header: $0) != nil } > 1 }
            ?? candidates.first {
                $0 == 0 || rows[$0].filled.count > 1 && rows[..<$0].allSatisfy { $0.filled.count == 1 }
            }
    }

    private static let typedLine = TextPattern(#"^([-*+•]( |$)|\[[ x]?\]|#+ |[☐☑]|\d+[.)] )"#)

    /// Where a table without a header starts, below any title. Its rows must be alike, and not as people type
    /// them: "milk, whole" or "1,5 kg flour".
    var unheadedStart: Int? {
        guard let width = rows.last?.cells.count, width > 1 || delimiter == "\t" else { return nil }
        let title = rows.prefix {
            delimiter != "\t" && ($0.cells.count != width || width > 2 && $0.filled.count == 1)
        }
        let body = rows[title.endIndex...]
        guard title.count <= min(body.count, width > 2 ? 6 : 0),
            body.count(where: { $0.filled.count > 1 }) * 2 >= body.count,
            !body.contains(where: { $0.filled.first.map(Self.typedLine.matches) == true })
        else { return nil }
        if delimiter == "\t" { return 0 }
        guard body.count > 1, body.allSatisfy({ $0.cells.count == width }) else { return nil }
        if delimiter != "," { return title.count }
        let splitsNumbers = body.contains { row in
            zip(row.cells, row.cells.dropFirst()).contains { before, after in
                before.last?.isNumber == true && after.first?.isNumber == true
                    && after.contains(where: \.isLetter)
            }
        }
        let hasAmounts = (0..<min(width, 50)).contains { index in
            body.count { Amount($0.cells[index]) != nil || Double($0.cells[index])?.isFinite == true } * 2
                > body.count
        }
        return !splitsNumbers && (hasAmounts || body.contains { $0.cells.contains("") }) ? title.count : nil
    }
}
