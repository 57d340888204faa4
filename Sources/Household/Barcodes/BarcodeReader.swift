import Foundation
import LarderCore

/// Finds barcodes in pictures with `zbarimg`, one picture at a time and on a queue of its own.
final class BarcodeReader: Sendable {
    private static let program = CappedProgram(
        name: "zbarimg", megabytes: 1024, seconds: 20,
        environment: ["MAGICK_THREAD_LIMIT": "1", "MALLOC_ARENA_MAX": "1"], keepsOutput: true)
    private static let options =
        ["--nodbus", "-Sdisable"] + ["ean13", "ean8", "upca", "upce"].map { "-S\($0).enable" }

    private let stop = Stop()
    private let queue = DispatchQueue(label: "barcodes", qos: .userInitiated)

    func codes(in upload: PhotoUpload) async throws -> [ProductCode] {
        try await withCheckedThrowingContinuation { continuation in
            queue.async {
                let codes = Result { try self.read(upload) }
                continuation.resume(
                    with: codes.mapError { $0 is CancellationError ? Problem.scanStopped : $0 })
            }
        }
    }

    /// Returns once no child process is left.
    func close() {
        stop.request()
        queue.sync {}
    }

    private func read(_ upload: PhotoUpload) throws -> [ProductCode] {
        try stop.check()
        _ = try upload.finish()
        let file = try OpenFile(reading: upload.bench.path + "/" + PhotoUpload.fileName)
        guard try ImageHeader(of: file).pixels <= Barcode.mostMegapixels * 1_000_000 else {
            throw Problem.scanTooLarge
        }
        let picture = try "\(Self.decoder(for: file)):\(PhotoUpload.fileName)[0]"
        switch try Self.program.run(Self.options + [picture], in: upload.bench.path, unless: stop) {
        case .notInstalled:
            throw Problem.noBarcodeReader
        case .outOfTime:
            throw Problem.photoTooSlow(seconds: Self.program.seconds)
        case .succeeded(let messages), .failed(let messages):
            // Its status is no guide: it fails if it finds nothing, and may succeed on a damaged picture.
            guard messages.contains("barcode symbols from 1 images") else {
                throw Problem.photoUnconvertible(megabytes: Self.program.megabytes)
            }
            return Self.codes(in: messages)
        }
    }

    /// Of a file whose header has been checked. Left to guess, ImageMagick would try its hundreds of formats.
    private static func decoder(for file: OpenFile) throws -> String {
        switch try file.read(upTo: 1, at: 0).first {
        case 0xFF: "jpeg"
        case 0x89: "png"
        case UInt8(ascii: "R"): "webp"
        default: "heic"
        }
    }

    /// From lines such as `EAN-13:4006381333931`.
    private static func codes(in output: String) -> [ProductCode] {
        var seen: Set<ProductCode> = []
        return output.split(separator: "\n").filter { $0.hasPrefix("EAN-") || $0.hasPrefix("UPC-") }
            .compactMap { try? ProductCode(typed: String($0.drop { $0 != ":" }.dropFirst())) }
            .filter { seen.insert($0).inserted }
    }
}

extension Barcode {
    static let mostMegapixels = 50
}

extension Households {
    /// The picture is not kept.
    package func barcodes(in picture: PhotoUpload) async throws -> [ProductCode] {
        try await barcodeReader.codes(in: picture)
    }

    /// Gives up the pictures in hand, so that stopping the server does not wait for them.
    package func stopReadingBarcodes() {
        barcodeReader.close()
    }
}
