import Foundation
import LarderCore
import TestSupport

@testable import Household

/// An export, unzipped so that a test can edit it.
final class ExportFolder {
    private let scratch: ScratchFolder

    var path: String { scratch.path + "/export" }

    init(of home: TestHome) throws {
        scratch = try ScratchFolder()
        try DataFolder(path: home.folder.path).export(.first, to: scratch.path + "/zip")
        for (name, file) in try ExportFiles(at: scratch.path + "/zip", scratch: scratch.path).paths {
            try Disk.makeFolder(Disk.parent(of: path + "/" + name))
            try Disk.move(file, to: path + "/" + name)
        }
    }

    func read(_ name: String) throws -> Data {
        try Data(contentsOf: URL(fileURLWithPath: path + "/" + name))
    }

    func write(_ bytes: Data, to name: String) throws {
        try bytes.write(to: URL(fileURLWithPath: path + "/" + name))
    }

    func edit(_ table: String, _ change: (inout [Fields]) -> Void) throws {
        var rows = try JSONSerialization.jsonObject(with: read("data/\(table).json")) as! [Fields]
        change(&rows)
        try write(
            JSONSerialization.data(withJSONObject: rows, options: .prettyPrinted), to: "data/\(table).json")
    }

    @discardableResult
    func send(to phone: TestPhone) async throws -> HouseholdExport.Report {
        let report = try await phone.home.households.importExport(at: path, into: phone.device.household)
        try await phone.catchUp()
        return report
    }
}
