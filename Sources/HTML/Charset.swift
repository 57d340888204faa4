import CLibXML

package enum Charset {
    /// Browsers read each of these names as the larger set that grew from it.
    private static let supersets = [
        "iso-8859-1": "cp1252", "latin1": "cp1252", "us-ascii": "cp1252", "ascii": "cp1252",
        "iso-8859-9": "cp1254", "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932",
        "shift-jis": "cp932", "x-sjis": "cp932", "euc-kr": "cp949", "ks_c_5601-1987": "cp949",
    ]

    /// Nil if libxml2 knows no such encoding, or if the bytes are plainly not in it.
    package static func utf8(from bytes: [UInt8], named name: String) -> [UInt8]? {
        TreeBuilder.isReady
        guard let decoder = xmlFindCharEncodingHandler(supersets[name] ?? name) else { return nil }
        let (input, output) = (xmlBufferCreate(), xmlBufferCreate())
        // Else each bad byte is reported on standard error.
        xmlSetStructuredErrorFunc(nil) { _, _ in }
        defer {
            xmlSetStructuredErrorFunc(nil, nil)
            xmlCharEncCloseFunc(decoder)
            xmlBufferFree(input)
            xmlBufferFree(output)
        }
        var (text, faults) = ([UInt8](), 0)
        for start in stride(from: 0, to: bytes.count, by: 4096) {
            let piece = Array(bytes[start...].prefix(4096))
            xmlBufferAdd(input, piece, Int32(piece.count))
            while case let waiting = xmlBufferLength(input), waiting > 0 {
                xmlCharEncInFunc(decoder, output, input)
                text += UnsafeBufferPointer(
                    start: xmlBufferContent(output), count: Int(xmlBufferLength(output)))
                xmlBufferEmpty(output)
                guard xmlBufferLength(input) == waiting else { continue }
                // The next piece may complete the character.
                if waiting < 4 { break }
                faults += 1
                guard faults < 1000 else { return nil }
                xmlBufferShrink(input, 1)
                text += "\u{FFFD}".utf8
            }
        }
        return text
    }
}
