import Foundation

/// What stands at the end of a zip, which decides how it can be read.
package enum ZipEnding {
    case directory
    case empty
    /// libarchive would hold all of it in memory.
    case hugeDirectory
    /// The zip is cut short. It may still end in the directory of a zip inside it, which libarchive would
    /// take for its own.
    case missing

    private static let mostDirectoryBytes = 16 << 20
    /// The record and the longest comment after it, and the two records of Zip64 before it.
    private static let tailBytes = 22 + 65_535 + 76

    /// Leaves the file at its start.
    package init(of file: FileHandle) throws {
        let start = max(0, Int(clamping: try file.seekToEnd()) - Self.tailBytes)
        try file.seek(toOffset: UInt64(start))
        let tail = [UInt8](try file.read(upToCount: Self.tailBytes) ?? Data())
        try file.seek(toOffset: 0)
        func number(at index: Int, bytes: Int) -> Int {
            Int(clamping: tail[index..<index + bytes].reversed().reduce(UInt64(0)) { $0 << 8 | UInt64($1) })
        }
        func hasRecord(_ kind: Int, at index: Int) -> Bool {
            index >= 0 && tail[index] == 0x50 && number(at: index, bytes: 4) == kind << 16 | 0x4B50
        }
        for index in stride(from: tail.count - 22, through: 0, by: -1) where hasRecord(0x0605, at: index) {
            let isWide = hasRecord(0x0606, at: index - 76)
            let record = isWide ? index - 76 : index
            let size = isWide ? number(at: record + 40, bytes: 8) : number(at: record + 12, bytes: 4)
            let offset = isWide ? number(at: record + 48, bytes: 8) : number(at: record + 16, bytes: 4)
            guard offset == start + record - size else { continue }
            self = start + record == 0 ? .empty : size > Self.mostDirectoryBytes ? .hugeDirectory : .directory
            return
        }
        self = .missing
    }
}
