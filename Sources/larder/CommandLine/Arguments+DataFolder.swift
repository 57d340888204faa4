import Foundation
import Household
import LarderCore

extension DataFolder {
    /// The `StateDirectory` of packaging/larder.service.
    static let ofService = DataFolder(path: "/var/lib/larder")
}

extension Arguments {
    /// The data folder, with this process changed to its owner if root started it.
    func enterDataFolder(needing mode: Int32 = R_OK, to paths: [String] = []) throws(Problem) -> DataFolder {
        let folder = try dataFolder()
        try DataOwner(of: folder)?.become(needing: mode, to: paths)
        return folder
    }

    /// Where the service is installed, a second, empty folder would give invites that lead nowhere.
    func dataFolder() throws(Problem) -> DataFolder {
        let named =
            self[.data] ?? Environment["LARDER_DATA"] ?? Environment["XDG_DATA_HOME"].map { $0 + "/larder" }
        if let named { return DataFolder(path: named) }
        let own = DataFolder(path: Environment.home + "/.local/share/larder")
        guard let service = DataOwner(of: .ofService) else { return own }
        if service.isThisUser || geteuid() == 0 { return .ofService }
        if DataOwner(of: own) != nil { return own }
        throw Problem(
            code: "data_is_the_services",
            cause:
                "The Larder service keeps its data in \(DataFolder.ofService.path), which is closed to you.",
            remedy: "Run the command with sudo, or name a folder of your own with --data DIR.")
    }
}
