import LarderCore
import SQLite

/// The number under a product's barcode, as 13 digits however the pack spells it.
/// `Tests/Cases/barcodes.json` holds the web app to the same reading.
package struct ProductCode: RawRepresentable, Hashable, Encodable, Storable, Sendable {
    package let rawValue: String

    /// Without the zeros that fill up an EAN-8.
    package var printed: String { rawValue.hasPrefix("00000") ? String(rawValue.suffix(8)) : rawValue }

    /// Nil unless it is in the stored spelling.
    package init?(rawValue: String) {
        guard let code = try? Self(typed: rawValue), code.rawValue == rawValue else { return nil }
        self = code
    }

    /// Reads EAN-13, EAN-8, UPC-A, UPC-E, or one of them padded to 14 digits. Spaces and hyphens are ignored.
    package init(typed: String) throws(Problem) {
        var digits = typed.utf8.filter { !" -".utf8.contains($0) }.map { Int($0) - 0x30 }
        if digits.count == 14, digits[0] == 0 { digits.removeFirst() }
        guard [8, 12, 13].contains(digits.count), digits.allSatisfy((0...9).contains) else {
            throw .notABarcode
        }
        guard let valid = Self.readings(of: digits).first(where: Self.addsUp) else { throw .wrongCheckDigit }
        rawValue = String(repeating: "0", count: 13 - valid.count) + valid.map(String.init).joined()
    }

    /// Eight digits can be valid as both kinds. The digits alone decide, so that typing and scanning agree.
    private static func readings(of digits: [Int]) -> [[Int]] {
        switch (digits.count, digits[0]) {
        case (8, 0): [expanding(digits), digits]
        case (8, 1): [digits, expanding(digits)]
        default: [digits]
        }
    }

    /// UPC-E is UPC-A without a run of zeros. Its seventh digit says where they were.
    private static func expanding(_ short: [Int]) -> [Int] {
        let (head, tail): ([Int], [Int]) =
            switch short[6] {
            case 0...2: (Array(short[0...2]) + [short[6]], Array(short[3...5]))
            case 3: (Array(short[0...3]), Array(short[4...5]))
            case 4: (Array(short[0...4]), [short[5]])
            default: (Array(short[0...5]), [short[6]])
            }
        let zeros = [Int](repeating: 0, count: 11 - head.count - tail.count)
        return [head, zeros, tail, [short[7]]].flatMap { $0 }
    }

    private static func addsUp(_ digits: [Int]) -> Bool {
        var sum = 0
        for (place, digit) in digits.reversed().enumerated() { sum += place % 2 == 0 ? digit : 3 * digit }
        return sum % 10 == 0
    }
}
