import Foundation
import Household
import LarderCore
import RecipeImport

/// Puts one file's items on a list. A file that cannot be read is reported, and stops no other.
func importList(
    at path: String, to store: String?, in choice: Households.Choice, of households: Households,
    _ printer: ImportPrinter
) async throws {
    let list: (items: [ListedItem], warnings: [String])
    do {
        list = try ListText.items(in: bytes(ofList: path))
    } catch {
        return try printer.printFailure(error.message, of: path)
    }
    for entry in try await households.importList(list.items, toStoreNamed: store, in: choice) {
        try printer.print(entry, from: path)
    }
    for warning in list.warnings { try printer.printWarning(warning, about: path) }
}

private func bytes(ofList path: String) throws(Unreadable) -> Data {
    let mostMegabytes = 10
    let bytes: Data
    do {
        let file = try FileHandle(forReadingFrom: URL(fileURLWithPath: path))
        bytes = try file.read(upToCount: (mostMegabytes << 20) + 1) ?? Data()
    } catch {
        throw Unreadable(
            cause: "It is missing, a folder, or not yours to read.",
            remedy: "Check the path and its permissions.")
    }
    guard bytes.count <= mostMegabytes << 20 else {
        throw Unreadable(
            cause: "A list can be at most \(mostMegabytes) MB.", remedy: "Split it into several.")
    }
    return bytes
}
