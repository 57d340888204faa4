import Foundation
import LarderCore
import SQLite
import TestSupport
import Testing

@testable import Household

/// A household in a real SQLite file, with a clock that the test moves. Its one store is `s1`.
final class TestHome {
    let folder: ScratchFolder
    let clock = TestClock()
    let households: Households
    private(set) var device: Device!

    init() async throws {
        folder = try ScratchFolder()
        households = try Households(in: DataFolder(path: folder.path), now: { [clock] in clock.now })
        device = try await newDevice()
        try await households.write(as: device) { transaction in
            let first = try transaction.records.openStores()[0]
            try transaction.apply(AddStore(id: ID(rawValue: "s1")!, name: "Shop", list: ID(rawValue: "l1")!))
            try transaction.apply(RemoveStore(id: first.id))
        }
    }

    func newDevice(in choice: Households.Choice = .first) async throws -> Device {
        try #require(households.device(with: await households.makeToken(named: "Sam", in: choice)))
    }

    func phone(in choice: Households.Choice = .first) async throws -> TestPhone {
        let phone = TestPhone(home: self, device: try await newDevice(in: choice))
        try await phone.sync()
        return phone
    }

    var store: Store {
        get throws { try households.read(as: device) { try $0.openStore(ID(rawValue: "s1")!) } }
    }

    var lines: [Line] {
        get throws { try households.read(as: device) { try $0.lines(in: store) } }
    }

    var names: [String] {
        get throws { try lines.map(\.name) }
    }

    func execute(_ sql: SQL) async throws {
        _ = try await households.database.write { try $0.execute(sql) }
    }
}
