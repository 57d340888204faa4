import Foundation
import LarderCore
import SQLite

/// A file for someone to save.
package struct Download: Sendable {
    package enum Content: Sendable {
        case markdown(Data)
        /// It has no name on the disk any more, so it goes when it is closed.
        case zip(FileHandle, size: Int)
    }

    /// Safe on any system, but not plain ASCII.
    package let name: String
    package let content: Content
}

extension Households {
    /// One at a time, so that many requests take no more memory than one.
    private static let exports = DispatchQueue(label: "exports", qos: .utility)
    private static let packages = DispatchQueue(label: "packages")

    /// It is made on the disk first: a slow download then holds no snapshot open, and a failure is an
    /// answer and not a zip that ends early.
    package func export(for device: Device) async throws -> Download {
        let now = now()
        return try await Self.exports.result { [self] in
            let content = try read(as: device) { records in
                try zipped(records) { try $0.writeHousehold(at: now) }
            }
            return Download(name: "Larder \(now.formatted(.iso8601).prefix(10)).zip", content: content)
        }
    }

    /// The recipe's text, or a zip of its package if it has photos.
    package func file(of id: ID<StoredRecipe>, for device: Device) async throws -> Download {
        try await Self.packages.result { [self] in
            try read(as: device) { records in
                let recipe = try records.keptRecipe(id)
                let stem = safeFileName(recipe.title)
                guard try !records.photos(of: recipe).isEmpty else {
                    return Download(
                        name: EntryName(stem: stem, kind: .recipe).text,
                        content: .markdown(Data(recipe.text.utf8)))
                }
                var names = TakenNames([])
                return Download(
                    name: EntryName(stem: stem, kind: .package).text + ".zip",
                    content: try zipped(records) { try $0.write(recipe, in: "", among: &names) })
            }
        }
    }

    private func zipped(_ records: Records, fill: (ExportWriter) throws -> Void) throws -> Download.Content {
        let zip = try ZipWriter(on: photoShelf.makeWorkbench(), at: now())
        defer { withExtendedLifetime(zip) {} }
        try fill(ExportWriter(records: records, shelf: photoShelf, zip: zip))
        let file = try zip.finish()
        let descriptor = open(file.path, O_RDONLY | O_CLOEXEC)
        guard descriptor >= 0 else { throw DiskError(file.path) }
        return try .zip(
            FileHandle(fileDescriptor: descriptor, closeOnDealloc: true), size: file.sizeAndDate().size)
    }
}
