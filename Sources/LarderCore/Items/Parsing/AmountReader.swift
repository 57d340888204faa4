/// Reads an amount off a line's tokens. A step that finds nothing leaves the reader where it was.
struct AmountReader {
    let tokens: Tokens
    private(set) var position: Int
    /// Words inside the amount that only remark on it, such as "heaped" in "2 heaped tbsp".
    private(set) var asides: [Range<Int>] = []

    init(_ tokens: Tokens, at position: Int = 0) {
        self.tokens = tokens
        self.position = position
    }

    var isAtEnd: Bool { position == tokens.count }
    var next: String { tokens.text(at: position) }
    /// Whether what was read ends where a word ends, as it does not after the 7 of "7up".
    var isBetweenWords: Bool {
        isAtEnd || !tokens[position].isAttached || tokens.isSeparator(at: position)
            || position > 0 && tokens.isSeparator(at: position - 1)
    }

    mutating func advance() {
        position = min(position + 1, tokens.count)
    }

    @discardableResult @inline(__always)
    mutating func take(_ texts: String...) -> Bool {
        guard !isAtEnd, texts.contains(tokens[position].text) else { return false }
        advance()
        return true
    }

    mutating func attempt<Result>(_ step: (inout AmountReader) -> Result?) -> Result? {
        let (start, asideCount) = (position, asides.count)
        if let result = step(&self) { return result }
        position = start
        asides.removeLast(asides.count - asideCount)
        return nil
    }

    /// Any amount that begins with its number. `allowingCountingUnit` is false to read "6 rolls" as 6.
    mutating func amount(allowingCountingUnit: Bool = true) -> Amount? {
        attempt { reader in
            let amount =
                reader.attempt { $0.packs(allowingCountingUnit) } ?? reader.attempt {
                    $0.measured(allowingCountingUnit)
                }
                ?? reader.attempt { $0.counted(allowingCountingUnit) }
            return reader.isBetweenWords ? amount : nil
        }
    }

    /// "Pinch", "small tub", "can of": one of a unit, without a number.
    mutating func impliedAmount() -> Amount? {
        attempt { reader in
            guard let unit = reader.qualifiedUnit(), unit.kind != .length,
                unit.kind == .rough || reader.next == "of" || unit == .tsp || unit == .tbsp
                    || unit.kind == .container && !reader.asides.isEmpty
            else { return nil }
            guard reader.followsPlural(of: unit) else { return reader.sized(Measure(.one, unit)) }
            return unit.kind == .rough ? Amount(measure: Measure(.few, unit)) : nil
        }
    }

    /// "3 400g tins", "2 (15 oz) cans", "4 x 150 g", "2 x 12 pack".
    private mutating func packs(_ allowingUnit: Bool) -> Amount? {
        guard let count = quantity(), take("x", "*") || isBetweenWords else { return nil }
        takeAsides()
        guard let (size, second) = attempt({ $0.bracketedSize() }) ?? attempt({ $0.packSize() }) else {
            return attempt { $0.multipack(count) }
        }
        let unit = allowingUnit ? countingUnit() : nil
        return Amount(measure: Measure(count, unit), packSize: size, secondMeasure: second)
    }

    /// "12 pack", "6-pack": the number is what one pack holds.
    private mutating func multipack(_ count: Quantity) -> Amount? {
        guard let size = quantity(), size.isPlural, size != .few else { return nil }
        let isHyphenated = take("-")
        guard unit() == .pack, isHyphenated || count != .one || !followsPlural(of: .pack) else { return nil }
        return Amount(measure: Measure(count, .pack), packSize: Measure(size))
    }

    /// "2 cups", "400g/14oz", "1 cup (190 g)", and "400 g tin", which is one tin.
    private mutating func measured(_ allowingUnit: Bool) -> Amount? {
        guard let (measure, second) = measurePair() else { return nil }
        let container = attempt { reader -> Unit? in
            guard allowingUnit, measure.quantity != .few, let unit = reader.countingUnit(),
                !reader.followsPlural(of: unit),
                unit.kind == .container || [.piece, .knob, .chunk].contains(unit)
            else { return nil }
            return unit
        }
        guard let container else { return Amount(measure: measure, secondMeasure: second) }
        return Amount(measure: Measure(.one, container), packSize: measure, secondMeasure: second)
    }

    /// "3", "3 x", "2 large cloves", "2 cans (15 oz)".
    private mutating func counted(_ allowingUnit: Bool) -> Amount? {
        if let pack = attempt({ $0.multipack(.one) }) { return pack }
        guard let count = quantity() else { return nil }
        take("x", "ct", "count")
        guard allowingUnit, let unit = countingUnit() else { return Amount(measure: Measure(count)) }
        return sized(Measure(count, unit))
    }

    /// Reads the size that may follow a counting unit: "(15 oz)", "of 400 g", "pack of 6".
    private mutating func sized(_ measure: Measure) -> Amount {
        guard let unit = measure.unit, unit.counts else { return Amount(measure: measure) }
        if let (size, second) = attempt({ $0.bracketedSize() }) {
            let isEach = unit.kind == .container || tokens.text(at: position - 2) == "each" || second != nil
            return isEach
                ? Amount(measure: measure, packSize: size, secondMeasure: second)
                : Amount(measure: measure, secondMeasure: size)
        }
        let size = attempt { reader -> Measure? in
            guard unit.kind == .container, reader.take("of") else { return nil }
            if let size = reader.measure() { return size }
            guard unit == .pack, let count = reader.quantity(), count.isPlural, count != .few else {
                return nil
            }
            return reader.isBetweenWords ? Measure(count) : nil
        }
        return Amount(measure: measure, packSize: size)
    }

    private mutating func packSize() -> (Measure, Measure?)? {
        guard let size = measurePair() else { return nil }
        // The rest of "½-inch-thick".
        if !isBetweenWords { take("-") }
        if size.0.unit?.kind == .length, take("thick", "long", "wide") {
            asides.append(position - 1..<position)
        }
        return isBetweenWords ? size : nil
    }

    /// "(15 oz)", "(about 6 oz each)", "(400g/14oz)".
    mutating func bracketedSize() -> (Measure, Measure?)? {
        guard take("(") else { return nil }
        if take("about", "approx", "approximately", "~") { take(".") }
        guard let size = packSize() else { return nil }
        take("each")
        return take(")") ? size : nil
    }

    /// A measure, and the same in another unit if that follows.
    private mutating func measurePair() -> (Measure, Measure?)? {
        guard let first = measure() else { return nil }
        let second = attempt { reader -> Measure? in
            if reader.take("/") { return reader.measure() }
            guard let (measure, third) = reader.bracketedSize(), third == nil else { return nil }
            return measure
        }
        let third = position + 1
        if second != nil, attempt({ $0.take("/") ? $0.measure() : nil }) != nil {
            asides.append(third..<position)
        }
        return (first, second)
    }

    mutating func takeAsides() {
        let start = position
        while let length = Qualifier.length(in: tokens, at: position) { position += length }
        if position > start { asides.append(start..<position) }
    }

    private mutating func countingUnit() -> Unit? {
        attempt { reader in
            // As in "2 (7 x 8 inch) sheets".
            if let close = reader.tokens.closingBracket(from: reader.position) {
                reader.asides.append(reader.position + 1..<close)
                reader.position = close + 1
            }
            return reader.qualifiedUnit().flatMap { $0.counts && reader.isBetweenWords ? $0 : nil }
        }
    }

    func followsPlural(of unit: Unit) -> Bool {
        let word = tokens.text(at: position - 1)
        // The bracket is that of "slice(s)".
        return word != unit.rawValue && (word.utf8.last == UInt8(ascii: "s") || word == ")")
    }
}
