/// "#bread", at the start of a word. "#2" is a number, and "page#top" an address.
enum Hashtag {
    /// In lower case and without `#`.
    static func all(in text: String) -> [String] {
        guard text.utf8.contains(UInt8(ascii: "#")) else { return [] }
        return text.unicodeScalars.split { $0.isBlank || $0 == "(" || $0 == "," }.compactMap { word in
            guard word.first == "#", let start = word.dropFirst().first,
                start.isLetterOrNumber || start == "_"
            else { return nil }
            let tag = word.dropFirst().prefix {
                $0.isLetterOrNumber || $0 == "_" || $0 == "-"
                    || [.nonspacingMark, .spacingMark, .enclosingMark].contains($0.properties.generalCategory)
            }
            return tag.contains(where: \.properties.isAlphabetic) ? Substring(tag).lowercased() : nil
        }
    }
}
