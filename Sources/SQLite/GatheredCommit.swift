import CSQLite

/// Hands the pages of a commit to the system in a few long writes. SQLite makes two system calls for each.
///
/// For the length of one `COMMIT` it stands in for the methods of the log's file. All that it holds back is
/// written before the frame that ends the commit, so nobody can look for it in vain. If the commit fails
/// before that, it is dropped: by the next write, another process may have used that part of the log.
final class GatheredCommit {
    /// SQLite knows only of `methods`, which must come first.
    private struct StandIn {
        var methods: sqlite3_io_methods
        let owner: Unmanaged<GatheredCommit>
    }

    private enum Phase {
        case gathering
        /// The last frame has begun. What follows, such as padding, may never be synced.
        case passingOn
    }

    private typealias File = UnsafeMutablePointer<sqlite3_file>

    /// SQLite cannot write 128 KB in one call.
    private static let mostBytes = 124 * 1024
    private static let frameHeaderBytes = 24

    private let file: File
    private let real: sqlite3_io_methods
    private var phase = Phase.gathering
    private var held: [UInt8] = []
    private var heldOffset: Int64 = 0

    private init(_ file: File, _ real: sqlite3_io_methods) {
        (self.file, self.real) = (file, real)
    }

    static func run(on connection: OpaquePointer, _ commit: () throws -> Void) rethrows {
        var file: File?
        sqlite3_file_control(connection, "main", SQLITE_FCNTL_JOURNAL_POINTER, &file)
        guard let file, let real = file.pointee.pMethods else { return try commit() }
        let gathered = GatheredCommit(file, real.pointee)
        defer { withExtendedLifetime(gathered) {} }
        var standIn = StandIn(methods: real.pointee, owner: .passUnretained(gathered))
        standIn.methods.xWrite = { file, bytes, count, offset in
            GatheredCommit.of(file)?.write(.init(start: bytes, count: Int(count)), at: offset)
                ?? SQLITE_MISUSE
        }
        standIn.methods.xRead = { file, bytes, count, offset in
            GatheredCommit.of(file)?.flush { $0.xRead(file, bytes, count, offset) } ?? SQLITE_MISUSE
        }
        standIn.methods.xSync = { file, flags in
            GatheredCommit.of(file)?.flush { $0.xSync(file, flags) } ?? SQLITE_MISUSE
        }
        try withUnsafePointer(to: &standIn) { standIn in
            let methods = UnsafeRawPointer(standIn).assumingMemoryBound(to: sqlite3_io_methods.self)
            file.pointee.pMethods = methods
            // Where there can be no log, this is a journal, which the commit closes.
            defer { if file.pointee.pMethods == methods { file.pointee.pMethods = real } }
            try commit()
        }
    }

    private static func of(_ file: File?) -> GatheredCommit? {
        UnsafeRawPointer(file?.pointee.pMethods)?.load(as: StandIn.self).owner.takeUnretainedValue()
    }

    private func write(_ bytes: UnsafeRawBufferPointer, at offset: Int64) -> Int32 {
        let isHeader = bytes.count == Self.frameHeaderBytes
        // Only the frame that ends a commit has the size of the database in these four bytes.
        if isHeader && bytes[4..<8].contains(where: { $0 != 0 }) { phase = .passingOn }
        let follows = !held.isEmpty && offset == heldOffset + Int64(held.count)
        if phase == .gathering && follows && held.count + bytes.count <= Self.mostBytes {
            held += bytes
            return SQLITE_OK
        }
        return flush { real in
            guard phase == .gathering && isHeader else {
                return real.xWrite(file, bytes.baseAddress, Int32(bytes.count), offset)
            }
            held.reserveCapacity(Self.mostBytes)
            held += bytes
            heldOffset = offset
            return SQLITE_OK
        }
    }

    private func flush(then next: (sqlite3_io_methods) -> Int32) -> Int32 {
        let code = held.isEmpty ? SQLITE_OK : real.xWrite(file, held, Int32(held.count), heldOffset)
        held.removeAll(keepingCapacity: true)
        return code == SQLITE_OK ? next(real) : code
    }
}
