import Foundation
import ICalendar
import LarderCore

/// Gives each helper a small job, in the way that the server does, outside the data folder.
package enum HelperCheck {
    private static let code = "96385074"
    /// A PNG of that barcode.
    private static let picture = """
        iVBORw0KGgoAAAANSUhEUgAAAQQAAAAYCAAAAAA5ANyCAAAAV0lEQVR4nO3QsQ0AIAgEQCdh/7XcxM4QQSvL+8JEUSQ35isRsdfjJJci\
        pd0eT2op/9K2es9TJ7ndbzMgQIAAAQIECBAgQIAAAQIECBAgQIAAAQIECD8QFmO5SRTenpNaAAAAAElFTkSuQmCC
        """

    package static func findings() async -> [Finding] {
        await [
            program("vipsthumbnail", of: "libvips-tools", neededFor: "Photos cannot be added") {
                shelf, upload in
                _ = try await Darkroom(for: shelf).develop(.upload(upload))
                return true
            },
            program("zbarimg", of: "zbar-tools", neededFor: "Barcodes cannot be read from photos") {
                _, upload in
                try await BarcodeReader().codes(in: upload) == [ProductCode(typed: code)]
            },
            (try? Property("SUMMARY", text: code).text()) == code
                ? .fine("libical loads.")
                : .fault(
                    "libical 3 cannot be loaded. Task apps and the calendar feed do not work.",
                    .install("libical3")),
        ]
    }

    private static func program(
        _ name: String, of package: String, neededFor loss: String,
        works: (PhotoShelf, PhotoUpload) async throws -> Bool
    ) async -> Finding {
        let folders = CappedProgram.searchPath.split(separator: ":")
        guard folders.contains(where: { Disk.exists("\($0)/\(name)") }) else {
            return .fault("\(name) is not installed. \(loss).", .install(package))
        }
        let scratch = DataFolder(path: NSTemporaryDirectory() + "/larder-doctor-\(UUID().uuidString)")
        defer { Disk.discard(scratch.path) }
        let shelf = PhotoShelf(in: scratch)
        guard let upload = try? PhotoUpload(on: shelf) else {
            return .warning(
                "\(name) could not be tried, because \(NSTemporaryDirectory()) is full or closed.",
                .init("Name another folder in TMPDIR, and run this again."))
        }
        upload.add(Data(base64Encoded: picture) ?? Data())
        return (try? await works(shelf, upload)) == true
            ? .fine("\(name) works.") : .fault("\(name) fails on a good picture. \(loss).", .install(package))
    }
}
