import Crypto
import Foundation
import LarderCore

/// Makes a picture's sizes with `vipsthumbnail`, one at a time and on a queue of its own. A decoder that
/// crashes or runs away then fails one photo, and holds up neither a task nor the writer.
final class Darkroom: Sendable {
    struct Prints: Sendable {
        let id: ID<Photo>
        /// Keeps the folder from being cleared away.
        fileprivate let upload: PhotoUpload

        /// It holds a file for each size, unless the shelf had them already.
        var folder: String { upload.bench.path + "/" + Darkroom.printsName }
    }

    private static let printsName = "prints"
    private static let converter = CappedProgram(
        name: "vipsthumbnail", megabytes: 1024, seconds: 60,
        environment: ["VIPS_CONCURRENCY": "1", "VIPS_BLOCK_UNTRUSTED": "1", "MALLOC_ARENA_MAX": "1"])
    /// libvips fills in what it cannot decode, warns, and exits as if all were well.
    private static let signsOfDamage = [
        "premature end", "not enough data", "idat: crc error", "read error", "error in tile",
    ]

    private let shelf: PhotoShelf
    private let stop = Stop()
    private let queue = DispatchQueue(label: "photos", qos: .utility)

    init(for shelf: PhotoShelf) {
        self.shelf = shelf
    }

    func develop(_ source: Photo.Source) async throws -> Prints {
        try await withCheckedThrowingContinuation { continuation in
            queue.async {
                let prints = Result { try self.prints(of: self.upload(of: source), from: source) }
                continuation.resume(with: prints.mapError { $0 is CancellationError ? Problem.stopping : $0 })
            }
        }
    }

    /// Returns once no child process is left.
    func close() {
        stop.request()
        queue.sync {}
    }

    private func upload(of source: Photo.Source) throws -> PhotoUpload {
        try stop.check()
        if case .upload(let upload) = source { return upload }
        let upload = try PhotoUpload(on: shelf)
        if case .bytes(let bytes) = source { upload.add(bytes) }
        if case .file(let path) = source { try upload.add(contentsOf: path) }
        if case .exported(let path) = source { try upload.add(contentsOf: path) }
        return upload
    }

    private func prints(of upload: PhotoUpload, from source: Photo.Source) throws -> Prints {
        // One of Larder's own, as from a copied package, would only lose by being encoded again.
        let own = try upload.finish()
        if shelf.has(own) { return Prints(id: own, upload: upload) }

        let bench = upload.bench.path
        let header = try ImageHeader(of: OpenFile(reading: bench + "/" + PhotoUpload.fileName))
        guard header.pixels <= Photo.mostMegapixels * 1_000_000 else { throw Problem.tooManyPixels }
        try Disk.makeFolder(bench + "/" + Self.printsName)
        // Without a profile to assume, libvips shifts the colours of a picture that has none. It refuses
        // that profile for a grey one.
        let toSRGB = header.isGrey ? [] : ["--import-profile=srgb", "--export-profile=srgb"]
        let large: String
        if case .exported = source, try couldBeLarge(bench + "/" + PhotoUpload.fileName, header) {
            large = Self.printsName + "/" + Photo.Size.large.fileName
            try Disk.move(bench + "/" + PhotoUpload.fileName, to: bench + "/" + large)
            try Disk.sync(bench + "/" + large)
        } else {
            large = try convert(PhotoUpload.fileName, to: .large, options: toSRGB, in: bench)
        }
        _ = try shrink(shrink(large, to: .medium, in: bench), to: .small, in: bench)
        try Disk.sync(bench + "/" + Self.printsName)
        let bytes = try OpenFile(reading: bench + "/" + large).readAll(upTo: Photo.mostBytes)
        return Prints(id: ID(bytes: Crypto.sha256(bytes)), upload: upload)
    }

    private func couldBeLarge(_ path: String, _ header: ImageHeader) throws -> Bool {
        try header.pixels <= Photo.Size.large.pixels * Photo.Size.large.pixels
            && OpenFile(reading: path).read(upTo: 2) == Data([0xFF, 0xD8])
    }

    /// A print that is small enough already is copied, which spares a process and a second encoding.
    private func shrink(_ print: String, to size: Photo.Size, in bench: String) throws -> String {
        let source = try OpenFile(reading: bench + "/" + print)
        guard try ImageHeader(of: source).longerSide <= size.pixels else {
            return try convert(print, to: size, options: [], in: bench)
        }
        let output = Self.printsName + "/" + size.fileName
        let copy = try OpenFile(creating: bench + "/" + output)
        try copy.write(source.readAll(upTo: Photo.mostBytes))
        try copy.sync()
        return output
    }

    /// Names are relative to `bench`, because libvips gives `%` and `[` in a path a meaning.
    private func convert(_ input: String, to size: Photo.Size, options: [String], in bench: String) throws
        -> String
    {
        let output = Self.printsName + "/" + size.fileName
        // libvips takes the output's path from the input's folder.
        let target = input == PhotoUpload.fileName ? output : size.fileName
        let arguments = [
            input, "--size=\(size.pixels)x\(size.pixels)>",
            "--output=./\(target)[Q=82,strip,optimize_coding,background=255]",
        ]
        switch try Self.converter.run(arguments + options, in: bench, unless: stop) {
        case .notInstalled:
            throw Problem.noConverter
        case .outOfTime:
            throw Problem.photoTooSlow(seconds: Self.converter.seconds)
        case .failed(let messages):
            if messages.contains("No space left") { throw DiskError(bench, code: ENOSPC) }
            Log.write("vipsthumbnail failed: \(messages.suffix(300).debugDescription)")
            throw Problem.photoUnconvertible(megabytes: Self.converter.megabytes)
        case .succeeded(let messages):
            if Self.signsOfDamage.contains(where: messages.lowercased().contains) {
                throw Problem.photoDamaged
            }
            chmod(bench + "/" + output, 0o600)
            try Disk.sync(bench + "/" + output)
            return output
        }
    }
}
