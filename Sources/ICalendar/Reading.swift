import Foundation

// libical's own parser drops the properties, components and parameter values that it does not know, which a
// server must hand back as they came. So the lines are cut here, and libical reads what they hold.

extension Component {
    /// Reads one component, which is usually a `VCALENDAR`, with all that is in it.
    package init(reading data: Data) throws(ICalendarError) {
        var open: [Component] = []
        var whole: Component?
        let lines = ContentLine.all(in: data)
        for line in lines {
            guard whole == nil else { throw line.broken("comes after the last END") }
            let property = try Library.use(line.property(with:))
            switch property.name {
            case "BEGIN":
                guard property.word.isName else { throw line.broken("does not say what begins") }
                guard open.count < Self.deepest else { throw line.broken("is nested too deeply") }
                open.append(Component(property.word))
            case "END":
                guard let ended = open.popLast(), ended.name == property.word.uppercased() else {
                    throw line.broken("is not the END of what began last")
                }
                if open.isEmpty { whole = ended } else { open[open.count - 1].children.append(ended) }
            default:
                guard !open.isEmpty else { throw line.broken("comes before the first BEGIN") }
                open[open.count - 1].properties.append(property)
            }
        }
        guard let whole else {
            throw .broken(
                line: lines.last?.number ?? 1,
                fault: open.isEmpty ? "is empty, and BEGIN is missing" : "is the last, and END is missing")
        }
        self = whole
    }
}

/// A line with those that continue it. It is joined as bytes, since some apps fold inside a character.
private struct ContentLine {
    let number: Int
    var bytes: [UInt8]

    static func all(in data: Data) -> [ContentLine] {
        let bytes = [UInt8](data.dropFirst(data.starts(with: [0xEF, 0xBB, 0xBF]) ? 3 : 0))
        var lines: [ContentLine] = []
        for (index, whole) in bytes.split(separator: 0x0A, omittingEmptySubsequences: false).enumerated() {
            let piece = whole.dropLast(whole.last == 0x0D ? 1 : 0)
            if !lines.isEmpty, piece.first == 0x20 || piece.first == 0x09 {
                lines[lines.count - 1].bytes += piece.dropFirst()
            } else if !piece.allSatisfy({ $0 == 0x20 || $0 == 0x09 }) {
                lines.append(ContentLine(number: index + 1, bytes: Array(piece)))
            }
        }
        return lines
    }

    func broken(_ fault: String) -> ICalendarError { .broken(line: number, fault: fault) }

    func property(with library: Library) throws(ICalendarError) -> Property {
        guard Self.text(bytes[...]).utf8.elementsEqual(bytes) else { throw broken("is not UTF-8") }
        guard !bytes.contains(where: { Unicode.Scalar($0).isControl }) else {
            throw broken("has a control character")
        }
        guard let head = Self.split(bytes[...], at: ":", once: true).first, head.count < bytes.count else {
            throw broken("has no colon before a value")
        }
        let parts = Self.split(head, at: ";")
        let name = Self.text(parts[0])
        guard name.isName else { throw broken("does not start with a name") }
        var property = Property(name, value: Self.text(bytes[(head.count + 1)...]))
        for part in parts.dropFirst() {
            let sides = Self.split(part, at: "=", once: true)
            guard sides.count == 2, Self.text(sides[0]).isName else {
                throw broken("has a parameter that is not NAME=VALUE")
            }
            let values = Self.split(sides[1], at: ",").map {
                Parameter.value(writtenAs: Self.text($0))
            }
            property.parameters.append(Parameter(Self.text(sides[0]), values))
        }
        guard library.canRead(property) else { throw broken("has a date, time or duration that is not one") }
        return property
    }

    /// At a mark outside quotes. There is always a first part.
    private static func split(_ bytes: ArraySlice<UInt8>, at mark: Unicode.Scalar, once: Bool = false)
        -> [ArraySlice<UInt8>]
    {
        var isQuoted = false
        return bytes.split(maxSplits: once ? 1 : .max, omittingEmptySubsequences: false) {
            if $0 == UInt8(ascii: "\"") { isQuoted.toggle() }
            return !isQuoted && $0 == UInt8(ascii: mark)
        }
    }

    private static func text(_ bytes: ArraySlice<UInt8>) -> String { String(decoding: bytes, as: UTF8.self) }
}
