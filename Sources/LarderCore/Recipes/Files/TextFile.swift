import Foundation

/// A text file however an editor saved it: in UTF-8, UTF-16 or Windows-1252.
package struct TextFile: Sendable {
    /// A byte-order mark in UTF-8 stays part of it, so that the text alone gives such a file back.
    package let text: String
    /// False for a photo, an archive and the like, whose `text` means nothing.
    package let isText: Bool
    private let encoding: String.Encoding
    /// The byte-order mark of UTF-16.
    private let mark: Data

    /// The text in the encoding that it came in.
    package var bytes: Data { mark + (text.data(using: encoding) ?? Data(text.utf8)) }

    package init(_ bytes: some Sequence<UInt8>) {
        let data = Data(bytes)
        let wide = Self.wideEncoding(of: data)
        let utf8 = String(decoding: data, as: UTF8.self)
        mark = wide == .utf16 ? data.prefix(2) : Data()
        encoding =
            switch wide {
            case .utf16?: data.first == 0xFF ? .utf16LittleEndian : .utf16BigEndian
            case let wide?: wide
            case nil: utf8.utf8.elementsEqual(data) ? .utf8 : .windowsCP1252
            }
        let isCut = wide != nil && !data.count.isMultiple(of: 2)
        let decoded =
            encoding == .utf8 ? utf8 : String(data: Data(data.dropFirst(mark.count)), encoding: encoding)
        text = decoded ?? utf8
        isText = decoded != nil && !isCut && !text.utf8.contains { $0 < 0x09 }
    }

    /// UTF-16 shows in its byte-order mark, or in the zero beside the first letter.
    package static func wideEncoding(of start: Data) -> String.Encoding? {
        switch (start.first, start.dropFirst().first) {
        case (0xFF, 0xFE), (0xFE, 0xFF): .utf16
        case (0, .some(1...)): .utf16BigEndian
        case (.some(1...), 0): .utf16LittleEndian
        default: nil
        }
    }
}
