import Foundation
import HTML
import LarderCore

enum PageEncoding {
    /// Goes by the byte-order mark, then the header's `charset`, then the page's own declaration.
    static func utf8(_ page: Data, charset: String?) -> [UInt8] {
        let bytes = [UInt8](page)
        if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { return repaired(bytes.dropFirst(3)) }
        if TextFile.wideEncoding(of: page) != nil { return Array(TextFile(page).text.utf8) }
        let text = repaired(bytes[...])
        // A page that was saved or pasted is in UTF-8, whatever it still declares. Only ISO 2022 looks alike.
        if text.count == bytes.count, !bytes[...].holds("\u{1B}$") { return text }
        for name in [charset?.lowercased(), declared(in: bytes)].compactMap(\.self) {
            if name == "utf-8" || name == "utf8" {
                let holdsUTF8 = String(decoding: text, as: UTF8.self).unicodeScalars.contains {
                    !$0.isASCII && $0 != "\u{FFFD}"
                }
                if holdsUTF8 { return text }
            } else if !name.hasPrefix("utf"), let decoded = Charset.utf8(from: bytes, named: name) {
                return decoded
            }
        }
        return Array(TextFile(page).text.utf8)
    }

    /// Undoes UTF-8 that a site read as Windows-1252 before it stored it: "crÃ¨me".
    static func mended(_ text: String) -> String {
        guard text.holds("Ã") || text.holds("Â") || text.holds("â€"),
            let bytes = text.data(using: .windowsCP1252)
        else { return text }
        return String(data: bytes, encoding: .utf8) ?? text
    }

    private static func repaired(_ bytes: ArraySlice<UInt8>) -> [UInt8] {
        Array(String(decoding: bytes, as: UTF8.self).utf8)
    }

    private static func declared(in bytes: [UInt8]) -> String? {
        let start = String(decoding: bytes.prefix(65_536), as: UTF8.self).lowercased()
        for tag in start.split(separator: "<") where tag.hasPrefix("meta") || tag.hasPrefix("?xml") {
            guard let key = tag.range(of: tag.hasPrefix("meta") ? "charset" : "encoding") else { continue }
            let name = tag[key.upperBound...].drop { " =\"'".contains($0) }
                .prefix { $0.isLetter || $0.isNumber || "-_".contains($0) }
            if !name.isEmpty { return String(name) }
        }
        return nil
    }
}
