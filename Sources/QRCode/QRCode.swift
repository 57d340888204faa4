import CQREncode

/// A QR code, from libqrencode.
package struct QRCode {
    /// Rows of modules, true where dark, with the light margin that readers need.
    package let rows: [[Bool]]

    private static let margin = 3

    /// Nil if the text is too long for a QR code.
    package init?(_ text: String) {
        guard let code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1) else { return nil }
        defer { QRcode_free(code) }
        let width = Int(code.pointee.width)
        let (inside, all) = (0..<width, -Self.margin..<width + Self.margin)
        rows = all.map { y in
            all.map { x in
                inside.contains(x) && inside.contains(y) && code.pointee.data[y * width + x] & 1 == 1
            }
        }
    }

    /// Lines of block characters, two rows to a line. The blocks are the light modules, so it is to
    /// be shown light on dark.
    package var textLines: [String] {
        stride(from: 0, to: rows.count, by: 2).map { y in
            let below = y + 1 < rows.count ? rows[y + 1] : rows[y].map { _ in false }
            return String(
                zip(rows[y], below).map { top, bottom in top ? (bottom ? " " : "▄") : (bottom ? "▀" : "█") })
        }
    }
}
