import LarderCore

/// The name of a recipe's file or package, such as `Soup.recipe`.
struct EntryName: Hashable {
    enum Kind: String {
        case recipe
        case markdown = "md"
        case package = "recipepackage"
    }

    let text: String
    let stem: String
    let kind: Kind

    /// Nil for any other file, and so for an editor's swap, lock and backup files.
    init?(_ text: String) {
        let bytes = text.utf8
        guard bytes.first != UInt8(ascii: "."), let dot = bytes.lastIndex(of: UInt8(ascii: ".")),
            let kind = Kind(rawValue: String(decoding: bytes[dot...].dropFirst(), as: UTF8.self).lowercased())
        else { return nil }
        (self.text, stem, self.kind) = (text, String(decoding: bytes[..<dot], as: UTF8.self), kind)
    }

    init(stem: String, kind: Kind) {
        (text, self.stem, self.kind) = (stem + "." + kind.rawValue, stem, kind)
    }

    /// What a package of this name calls its text.
    var innerName: String { EntryName(stem: stem, kind: .recipe).text }
}

/// The names in one folder. No two are given that differ only in case or kind, since the folder may be
/// on, or be copied to, a disk that cannot tell them apart.
struct TakenNames {
    private var counts: [String: Int] = [:]
    /// Spares many recipes of one title from each counting up from 2.
    private var lastNumbers: [String: Int] = [:]

    init(_ names: some Sequence<EntryName>) {
        for name in names { counts[Self.folded(name.stem), default: 0] += 1 }
    }

    /// A safe name for a recipe, which gives up its `old` one.
    mutating func take(for title: String, kind: EntryName.Kind, leaving old: EntryName?) -> EntryName {
        if let old { counts[Self.folded(old.stem), default: 1] -= 1 }
        let plain = safeFileName(title)
        var stem = plain
        while counts[Self.folded(stem), default: 0] > 0 {
            lastNumbers[plain, default: 1] += 1
            stem = "\(plain) \(lastNumbers[plain, default: 2])"
        }
        counts[Self.folded(stem)] = 1
        return EntryName(stem: stem, kind: kind)
    }

    /// By way of capitals, so that ß is ss. Strings ignore how an accent is composed as it is.
    private static func folded(_ stem: String) -> String {
        stem.uppercased().lowercased()
    }
}
