import Foundation
import LarderCore

/// Cuts a JSON array of objects into its objects as its bytes arrive, however it is indented.
struct RowReader {
    private enum Place {
        case beforeArray, beforeFirstRow, beforeRow, afterRow, afterArray
        case inRow, inString, afterBackslash
    }

    /// A recipe of 1 MB in which every byte is escaped.
    private static let largestRow = 7 << 20

    private var place = Place.beforeArray
    private var row: [UInt8] = []

    /// A `RowFault` that `each` throws is reported with the number of its row.
    static func read(_ name: String, in files: ExportFiles, each: (ExportedTable.Fields) throws -> Void)
        throws
    {
        let file = try files.open(name)
        var (reader, number) = (RowReader(), 1)
        do {
            while let piece = try file.read(upTo: 1 << 16) {
                for byte in [UInt8](piece) {
                    guard let row = try reader.take(byte) else { continue }
                    try each(fields(in: row))
                    number += 1
                }
            }
            guard reader.place == .afterArray else { throw RowFault("it ends early") }
        } catch let fault as RowFault {
            throw Problem.exportDamaged("in row \(number) of \(name), \(fault.words)")
        }
    }

    private static func fields(in row: Data) throws(RowFault) -> ExportedTable.Fields {
        do { return try JSON.decode(from: row) } catch {
            throw RowFault("the JSON is not valid, or has a field that is no string, number or null")
        }
    }

    /// Gives the row that this byte ends. Rows hold no objects, so the first bare `}` does.
    private mutating func take(_ byte: UInt8) throws(RowFault) -> Data? {
        switch (place, Unicode.Scalar(byte)) {
        case (.inRow, "}"):
            place = .afterRow
            return Data(row + [byte])
        case (.inRow, "\""), (.afterBackslash, _): try keep(byte, at: .inString)
        case (.inString, "\""): try keep(byte, at: .inRow)
        case (.inString, "\\"): try keep(byte, at: .afterBackslash)
        case (.inRow, _), (.inString, _): try keep(byte, at: place)
        case (.beforeArray, "["): place = .beforeFirstRow
        case (.beforeFirstRow, "{"), (.beforeRow, "{"): (place, row) = (.inRow, [byte])
        case (.afterRow, ","): place = .beforeRow
        case (.beforeFirstRow, "]"), (.afterRow, "]"): place = .afterArray
        case (_, " "), (_, "\n"), (_, "\r"), (_, "\t"): break
        // The bytes of the mark that some editors put first.
        case (.beforeArray, "\u{EF}"), (.beforeArray, "\u{BB}"), (.beforeArray, "\u{BF}"): break
        default: throw RowFault("it is not a JSON array of objects")
        }
        return nil
    }

    private mutating func keep(_ byte: UInt8, at next: Place) throws(RowFault) {
        guard row.count < Self.largestRow else { throw RowFault("the row is too long") }
        row.append(byte)
        place = next
    }
}

/// What is wrong with a row, for whoever knows which row it is.
struct RowFault: Error {
    let words: String

    init(_ words: String) {
        self.words = words
    }
}
