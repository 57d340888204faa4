import Foundation

/// A value that can be written to a snapshot and read back exactly.
protocol Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot)
    func write(to writer: inout SnapshotWriter)
}

struct DamagedSnapshot: Error {}

/// A snapshot is a version, the value's bytes and a checksum of both.
enum Snapshot {
    /// Raise this when the layout or the method changes, so that routes are learned afresh.
    private static let version = 2
    private static let checksumLength = 8

    static func data(of value: some Snapshotted) -> Data {
        var writer = SnapshotWriter()
        writer.write(version)
        writer.write(value)
        writer.write(bits: stableHash(writer.bytes))
        return Data(writer.bytes)
    }

    static func value<Value: Snapshotted>(in data: Data) -> Value? {
        let body = Array([UInt8](data).dropLast(checksumLength))
        var checksum = SnapshotReader(Array(data.suffix(checksumLength)))
        var reader = SnapshotReader(body)
        guard (try? checksum.bits()) == stableHash(body), (try? reader.number()) == version,
            let value = try? Value(from: &reader), reader.isAtEnd
        else { return nil }
        return value
    }
}

/// FNV-1a, which unlike `Hasher` gives the same answer in every process.
func stableHash(_ bytes: [UInt8]) -> UInt64 {
    var hash: UInt64 = 0xcbf2_9ce4_8422_2325
    for byte in bytes { hash = (hash ^ UInt64(byte)) &* 0x100_0000_01b3 }
    return hash
}

struct SnapshotWriter {
    private(set) var bytes: [UInt8] = []
    private var numbersOfStrings: [String: Int] = [:]

    /// Writes a number that is not negative, seven bits to a byte.
    mutating func write(_ number: Int) {
        var rest = UInt(clamping: number)
        while rest >= 0x80 {
            bytes.append(UInt8(rest & 0x7f) | 0x80)
            rest >>= 7
        }
        bytes.append(UInt8(rest))
    }

    mutating func write(bits: UInt64) {
        for byte in 0..<8 { bytes.append(UInt8(truncatingIfNeeded: bits >> (8 * byte))) }
    }

    mutating func write(bytes more: [UInt8]) {
        write(more.count)
        bytes += more
    }

    /// Spells a string out the first time, and gives only its number after that.
    mutating func write(string: String) {
        if let number = numbersOfStrings[string] { return write(number) }
        numbersOfStrings[string] = numbersOfStrings.count + 1
        write(0)
        write(bytes: Array(string.utf8))
    }

    mutating func write(_ value: some Snapshotted) {
        value.write(to: &self)
    }
}

/// Reads what `SnapshotWriter` wrote, in the same order.
struct SnapshotReader {
    private var rest: ArraySlice<UInt8>
    private var strings: [String] = []

    init(_ bytes: [UInt8]) { rest = bytes[...] }

    var isAtEnd: Bool { rest.isEmpty }

    mutating func number(upTo limit: Int = .max) throws(DamagedSnapshot) -> Int {
        var number = 0
        for shift in stride(from: 0, to: 56, by: 7) {
            guard let byte = rest.popFirst() else { break }
            number |= Int(byte & 0x7f) << shift
            guard number <= limit else { break }
            if byte < 0x80 { return number }
        }
        throw DamagedSnapshot()
    }

    mutating func bits() throws(DamagedSnapshot) -> UInt64 {
        try take(8).reversed().reduce(0) { $0 << 8 | UInt64($1) }
    }

    mutating func bytes() throws(DamagedSnapshot) -> [UInt8] {
        Array(try take(number()))
    }

    mutating func string() throws(DamagedSnapshot) -> String {
        let number = try number(upTo: strings.count)
        if number > 0 { return strings[number - 1] }
        let string = String(decoding: try bytes(), as: UTF8.self)
        strings.append(string)
        return string
    }

    mutating func read<Value: Snapshotted>() throws(DamagedSnapshot) -> Value {
        try Value(from: &self)
    }

    private mutating func take(_ count: Int) throws(DamagedSnapshot) -> ArraySlice<UInt8> {
        guard count <= rest.count else { throw DamagedSnapshot() }
        defer { rest = rest.dropFirst(count) }
        return rest.prefix(count)
    }
}

extension String: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) { self = try reader.string() }
    func write(to writer: inout SnapshotWriter) { writer.write(string: self) }
}

extension Array: Snapshotted where Element: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        self = []
        for _ in 0..<(try reader.number()) { append(try reader.read()) }
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(count)
        for element in self { writer.write(element) }
    }
}

extension Optional: Snapshotted where Wrapped: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        self = try reader.number(upTo: 1) == 0 ? .none : .some(Wrapped(from: &reader))
    }

    func write(to writer: inout SnapshotWriter) {
        writer.write(self == nil ? 0 : 1)
        if let self { writer.write(self) }
    }
}

extension Snapshotted where Self: RawRepresentable<Int> {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        guard let value = Self(rawValue: try reader.number()) else { throw DamagedSnapshot() }
        self = value
    }

    func write(to writer: inout SnapshotWriter) { writer.write(rawValue) }
}

extension Shelf: Snapshotted {
    init(from reader: inout SnapshotReader) throws(DamagedSnapshot) {
        guard let category = Category(rawValue: try reader.string()) else {
            throw DamagedSnapshot()
        }
        self.init(category: category, aisle: try reader.string(), name: try reader.string())
    }

    func write(to writer: inout SnapshotWriter) {
        for string in [category.rawValue, aisle, name] { writer.write(string) }
    }
}
