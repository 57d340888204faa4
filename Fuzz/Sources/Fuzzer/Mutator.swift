import TestSupport

/// Changes one number, quoted text or line, and leaves the syntax around it whole. Most of libFuzzer's own
/// changes make JSON or XML invalid, and so reach nothing behind the first check.
struct Mutator {
    private static let numbers = [
        "0", "1", "-1", "0.0001", "1000", "999999999", "2147483648", "4294967295", "253402300800000",
        "9223372036854775807", "-9223372036854775808", "99999999999999999999", "1e308", "1e-320",
    ]
    private static let quote = UInt8(ascii: "\"")
    private static let newline = UInt8(ascii: "\n")

    private var random: SeededRandom

    init(seed: UInt32) {
        random = SeededRandom(seed: UInt64(seed))
    }

    /// Nil where libFuzzer is to change it.
    mutating func mutant(of input: [UInt8]) -> [UInt8]? {
        switch Int.random(in: 0..<10, using: &random) {
        case 0:
            let digits = input.split { !(UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) }
            return replacing(oneOf: digits, in: input, with: Self.numbers.randomElement(using: &random)?.utf8)
        case 1:
            let texts = Self.quoted(in: input)
            return replacing(oneOf: texts, in: input, with: texts.randomElement(using: &random))
        case 2, 3:
            guard let text = Self.quoted(in: input).randomElement(using: &random) else { return nil }
            return replacing(oneOf: [text], in: input, with: Self.mutated(text))
        case 4:
            let lines = input.split(separator: Self.newline)
            guard let line = lines.randomElement(using: &random) else { return nil }
            let starts = lines.map { $0.prefix(0) }
            return replacing(oneOf: starts, in: input, with: line + [Self.newline])
        default:
            return nil
        }
    }

    /// Marks one or two parts, mostly short ones, for `Stretch`.
    mutating func stretched(_ input: [UInt8]) -> [UInt8] {
        var (mutant, end) = (input, input.count)
        for _ in 0..<Int.random(in: 1...2, using: &random) where end > 0 {
            let start = Int.random(in: 0..<end, using: &random)
            let longest = min(end - start, 1 << Int.random(in: 0...7, using: &random))
            mutant.insert(
                contentsOf: Stretch.close.utf8, at: start + .random(in: 1...longest, using: &random))
            mutant.insert(contentsOf: Stretch.open.utf8, at: start)
            end = start
        }
        return mutant
    }

    private mutating func replacing(
        oneOf parts: [ArraySlice<UInt8>], in input: [UInt8], with new: (some Collection<UInt8>)?
    ) -> [UInt8]? {
        guard let new, let old = parts.randomElement(using: &random) else { return nil }
        var mutant = input
        mutant.replaceSubrange(old.indices, with: new)
        return mutant
    }

    /// Without the keys of JSON.
    private static func quoted(in input: [UInt8]) -> [ArraySlice<UInt8>] {
        let parts = input.split(separator: quote, omittingEmptySubsequences: false)
        return stride(from: 1, to: parts.count - 1, by: 2)
            .filter { parts[$0 + 1].first != UInt8(ascii: ":") }.map { parts[$0] }
    }

    private static func mutated(_ text: ArraySlice<UInt8>) -> [UInt8] {
        var bytes = Array(text) + [UInt8](repeating: 0, count: 40)
        let count = mutateBytes(&bytes, text.count, text.count + 40)
        return String(decoding: bytes.prefix(count), as: UTF8.self).utf8.filter { $0 >= 0x20 && $0 != quote }
    }
}
