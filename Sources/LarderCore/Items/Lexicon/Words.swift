/// A 64-bit hash (FNV-1a) that stands for a folded phrase. It skips spaces, so that "corn starch" is
/// "cornstarch".
struct Fingerprint: Comparable, Hashable {
    private var value: UInt64 = 0xCBF2_9CE4_8422_2325

    /// How many values `bucket` has.
    static let buckets = 1 << 14

    /// The leading bits, which keep the order of fingerprints.
    var bucket: Int { Int(value >> (64 - 14)) }

    init(_ bytes: some Sequence<UInt8>) {
        append(bytes)
    }

    mutating func append(_ bytes: some Sequence<UInt8>) {
        for byte in bytes where byte != UInt8(ascii: " ") {
            value = (value ^ UInt64(byte)) &* 0x100_0000_01B3
        }
    }

    static func < (one: Fingerprint, other: Fingerprint) -> Bool { one.value < other.value }
}

extension [Fingerprint] {
    init(words: String...) {
        self.init(words.map { Fingerprint(Folding.key($0).utf8) })
    }
}

/// The words of a folded name, as UTF-8.
struct Words {
    /// Later words are left unread, which bounds the work on any text.
    private static let limit = 32

    private var bytes: [UInt8] = []
    /// Where each word starts, and the last one ends.
    private var bounds = [0]

    init(key: String) {
        bytes.reserveCapacity(key.utf8.count)
        bounds.reserveCapacity(Self.limit)
        for word in Array(key.utf8).split(separator: UInt8(ascii: " ")).prefix(Self.limit) { append(word) }
    }

    var indices: Range<Int> { 0..<bounds.count - 1 }

    subscript(index: Int) -> ArraySlice<UInt8> { bytes[bounds[index]..<bounds[index + 1]] }

    func fingerprint(_ range: Range<Int>) -> Fingerprint {
        Fingerprint(bytes[bounds[range.lowerBound]..<bounds[range.upperBound]])
    }

    /// Whether there is a word at `index`, and it is in `list`.
    func has(_ list: [Fingerprint], at index: Int) -> Bool {
        indices.contains(index) && list.contains(Fingerprint(self[index]))
    }

    mutating func append(_ word: some Sequence<UInt8>) {
        bytes += word
        bounds.append(bytes.count)
    }

    func replacing(at index: Int, with word: [UInt8]) -> Words {
        var words = Words(key: "")
        for other in indices { words.append(other == index ? word[...] : self[other]) }
        return words
    }
}
