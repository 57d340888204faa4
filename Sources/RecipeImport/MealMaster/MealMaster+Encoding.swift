import Foundation

extension MealMaster {
    /// The text of a MealMaster file in UTF-8, Latin-1 or DOS's code page 437, which `TextFile` does not know.
    /// Nil for other files.
    package static func text(of bytes: Data) -> String? {
        let start = String(decoding: bytes.prefix(64_000), as: UTF8.self)
        guard recognises(SourceText.lines(of: start)), !bytes.prefix(512).contains(0) else { return nil }
        if let text = String(data: bytes, encoding: .utf8) { return text }
        let upperHalf = isDOS(bytes) ? dos : windows
        let scalars = bytes.lazy.map { $0 < 0x80 ? Unicode.Scalar($0) : upperHalf[Int($0) - 0x80] }
        return String(String.UnicodeScalarView(scalars))
    }

    /// Each encoding has its accents, fractions and degree sign where the other has rare symbols.
    private static func isDOS(_ bytes: Data) -> Bool {
        var lead = 0
        for (before, byte) in zip(bytes, bytes.dropFirst()) where byte >= 0x80 {
            switch byte {
            case 0xF8: lead += (0x30...0x39).contains(before) ? 1 : -1
            case 0x94: lead += before >= 0x41 ? 1 : 0
            case 0x80...0x84, 0x86...0x90, 0x9A, 0xA4, 0xAB, 0xAC: lead += 1
            case 0x91...0x93, 0xB0, 0xBC...0xBE, 0xDF, 0xE0, 0xE2...0xFF: lead -= 1
            default: break
            }
        }
        return lead > 0
    }

    private static let dos = Array(
        """
        ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
        └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{A0}
        """.unicodeScalars)
    private static let windows = (UInt8(0x80)...0xFF).map {
        String(data: Data([$0]), encoding: .windowsCP1252)?.unicodeScalars.first ?? " "
    }
}
