import Foundation
import LarderCore
import TestSupport
import Testing

@testable import Household

struct PhotoTests {
    private static let month = 31.0 * 24 * 60

    @Test func aPhotoGoesAMonthAfterItWasFirstFoundUnused() async throws {
        let home = try await TestHome()
        let (households, device, other) = try await (home.households, home.device!, home.newDevice(in: .new))
        let inVersion = try await households.addPhoto(.bytes(Pictures.dot), to: device.household)
        let unused = try await households.addPhoto(.bytes(Pictures.otherDot), to: device.household)
        try await households.write(as: device) {
            let first = try $0.saveRecipe(.random(), text: "# Tart\n![](\(inVersion.fileName))", base: nil)
            try $0.saveRecipe(first.recipe.id, text: "# Tart", base: first.sent)
        }
        func readable(after minutes: Double) async throws -> [ID<Photo>] {
            home.clock.advance(minutes: minutes)
            try await households.clearUnusedPhotos()
            return [inVersion, unused].filter { (try? households.photo($0, .small, for: device)) != nil }
        }

        #expect(try await readable(after: 29 * 24 * 60) == [inVersion, unused])
        _ = try await households.addPhoto(.bytes(Pictures.otherDot), to: other.household)
        #expect(try await readable(after: 2 * 24 * 60) == [inVersion])
        #expect(try !households.photo(unused, .large, for: other).isEmpty)

        try await home.execute("DELETE FROM recipe_version")
        #expect(try await readable(after: Self.month) == [inVersion])
        #expect(!households.photoShelf.has(unused))
        #expect(try await readable(after: Self.month) == [])
        #expect(!households.photoShelf.has(inVersion))
    }

    @Test func aProgramThatOverstaysIsEnded() throws {
        let folder = try ScratchFolder()
        let sleeper = CappedProgram(name: "sleep", megabytes: 100, seconds: 0)
        #expect(try sleeper.run(["1000"], in: folder.path, unless: Stop()) == .outOfTime)
    }

    @Test(arguments: [
        Pictures.dot,
        Data([0xFF, 0xD8, 0xFF, 0xE0, 0, 2, 0xFF, 0xFF, 0xC0, 0, 17, 8, 0, 1, 0, 1, 3, 0, 0]),
        Data("RIFF\0\0\0\0WEBPVP8X\0\0\0\0\0\0\0\0\0\0\0\0\0\0".utf8),
        Data("\0\0\0\u{C}ftypheic\0\0\0\u{1C}meta\0\0\0\u{14}ispe\0\0\0\0\0\0\0\u{1}\0\0\0\u{1}".utf8),
    ])
    func aDamagedHeaderIsReadOrRefused(picture: Data) throws {
        func header(_ bytes: [UInt8]) throws -> ImageHeader {
            try ImageHeader { Array(bytes.dropFirst($0).prefix($1)) }
        }
        #expect(try header([UInt8](picture)).pixels == 1)
        var random = SeededRandom(seed: 1)
        for _ in 1...1000 {
            var bytes = [UInt8](picture.prefix(.random(in: 1...picture.count * 3, using: &random)))
            for _ in 1...3 {
                bytes[.random(in: bytes.indices, using: &random)] = [0, 1, 0x7F, 0xFF].randomElement(
                    using: &random)!
            }
            do {
                #expect(try header(bytes).pixels > 0)
            } catch let problem as Problem {
                #expect([.notAnImage, .photoDamaged].contains(problem))
            }
        }
    }
}
