import Crypto
import Foundation
import LarderCore

/// A picture that is written to disk piece by piece as it arrives. Its files go with this object.
/// It is used by one thread at a time: first whoever receives it, and then the darkroom.
package final class PhotoUpload: @unchecked Sendable {
    static let fileName = "original"

    let bench: Workbench
    private let file: OpenFile
    private let hash: RunningHash
    private let didEnd: @Sendable () -> Void
    private var received = Result<Int, any Error>.success(0)

    init(on shelf: PhotoShelf, didEnd: @escaping @Sendable () -> Void = {}) throws {
        bench = try shelf.makeWorkbench()
        file = try OpenFile(creating: bench.path + "/" + Self.fileName)
        hash = try RunningHash()
        self.didEnd = didEnd
    }

    deinit {
        didEnd()
    }

    /// A failure is kept for `finish`, since a sender cannot be answered before it has finished.
    package func add(_ piece: Data) {
        received = Result {
            let count = try received.get() + piece.count
            guard count <= Photo.mostBytes else { throw Problem.photoTooLarge }
            try file.write(piece)
            try hash.add(piece)
            return count
        }
    }

    func add(contentsOf path: String) throws {
        let source = try OpenFile(readingPlainFile: path)
        guard try source.sizeAndDate().size <= Photo.mostBytes else { throw Problem.photoTooLarge }
        while case .success = received, let piece = try source.read(upTo: 1 << 16) { add(piece) }
    }

    /// The id that these bytes have if they are a photo's large size.
    func finish() throws -> ID<Photo> {
        _ = try received.get()
        return ID(bytes: try hash.finish())
    }
}

extension Households {
    /// Makes room for a picture that is about to arrive. Hand it to `addPhoto` once it has.
    package func beginUpload(for device: Device) throws -> PhotoUpload {
        let household = device.household
        try uploads.begin(in: household)
        do {
            return try PhotoUpload(on: photoShelf) { [uploads] in uploads.end(in: household) }
        } catch {
            uploads.end(in: household)
            throw error
        }
    }
}

/// Counts each household's uploads, so that none can fill the disk with those that wait.
final class UploadCounts: @unchecked Sendable {
    private let most: Int
    private let refusal: Problem
    private let lock = NSLock()
    private var counts: [HouseholdID: Int] = [:]

    init(most: Int, or refusal: Problem) {
        self.most = most
        self.refusal = refusal
    }

    func begin(in household: HouseholdID) throws {
        try lock.withLock {
            guard counts[household, default: 0] < most else { throw refusal }
            counts[household, default: 0] += 1
        }
    }

    func end(in household: HouseholdID) {
        lock.withLock { counts[household] = counts[household].flatMap { $0 > 1 ? $0 - 1 : nil } }
    }
}
