import Foundation
import TestSupport
import Testing

@testable import RecipeImport

struct RecipeSourceTests {
    private func expectEveryApp(_ report: SourceReport) {
        #expect(report.titles.sorted() == ["A", "B", "C", "D", "E"])
        #expect(report.failures.isEmpty)
        #expect(report.recipes.allSatisfy { $0.photos == [.bytes(Pictures.dot)] && $0.warnings.isEmpty })
    }

    @Test("Photos find their recipes in any order and any kind of archive", arguments: UInt64(1)...4)
    func photosInAnyOrder(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let files = Exported.everyApp.shuffled(using: &random)
        let nested = zipped([Packed("inner", zipped(files))])
        for archive in [zipped(files), tarred(files), gzipped(tarred(files)), nested] {
            expectEveryApp(try SourceReport(archive))
        }
    }

    @Test func folderIsReadInPlaceAndItsLinksAreNot() throws {
        let folder = try ScratchFolder()
        for file in Exported.everyApp {
            let place = URL(fileURLWithPath: folder.path + "/" + file.path)
            try FileManager.default.createDirectory(
                at: place.deletingLastPathComponent(), withIntermediateDirectories: true)
            try file.bytes.write(to: place)
        }
        expectEveryApp(try SourceReport(path: folder.path))
        try FileManager.default.createSymbolicLink(atPath: folder.path + "/loop", withDestinationPath: ".")
        let again = try SourceReport(path: folder.path)
        #expect(again.titles.count == 5 && again.failures.map(\.name) == ["loop"])
    }

    @Test func pastedArchiveBringsItsPhotosAsBytes() throws {
        let recipes = try RecipeSource.read(bytes: zipped(Exported.everyApp), name: nil).map { try $0.get() }
        #expect(recipes.map(\.photos) == Array(repeating: [.bytes(Pictures.dot)], count: 5))
    }

    @Test func photosNamedAfterATextFileBelongToIt() throws {
        let report = try SourceReport(
            zipped([
                Packed("Soup.1.png", Pictures.otherDot), Packed("soup.PNG", Pictures.dot),
                Packed("Soup.cook", "Fry @leeks{2}."), Packed("Stew.cook", "Fry @beef{1%kg}."),
            ]))
        #expect(report.recipes.map(\.photos) == [[.bytes(Pictures.dot), .bytes(Pictures.otherDot)], []])
    }

    @Test func mealiesAssetsFollowItsPhoto() throws {
        let report = try SourceReport(
            zipped([
                Packed("b/assets/fold.png", Pictures.otherDot), Packed("b/assets/card.pdf", "%PDF\0"),
                Packed("b/b.json", Exported.mealie("B")), Packed("b/images/original.webp", Pictures.dot),
            ]))
        #expect(report.recipes.map(\.photos) == [[.bytes(Pictures.dot), .bytes(Pictures.otherDot)]])
        #expect(report.failures.map(\.name) == ["b/assets/card.pdf"])
    }

    @Test func missingPhotoIsAWarning() throws {
        let report = try SourceReport(zipped([Packed("E.recipe", Exported.grocery("E"))]))
        #expect(report.recipes.map(\.warnings) == [[#"The photo "pan.png" is not among the files."#]])
    }

    @Test("Of three recipes, the one cut short is named and the others are read")
    func secondRecipeCutShort() throws {
        let json = Data(Exported.mealie("B").utf8)
        for second in [
            Exported.paprika("B").dropLast(30), Exported.tandoor("B").prefix(180), json.dropLast(9),
        ] {
            let report = try SourceReport(
                zipped([
                    Packed("a", Exported.paprika("A")), Packed("b", second),
                    Packed("c", Exported.tandoor("C")),
                ]))
            #expect(report.titles == ["A", "C"])
            #expect(report.failures.count == 1)
            #expect(report.failures.allSatisfy { $0.name.hasPrefix("b") && $0.cause.contains("cut short") })
        }
    }

    @Test("Wherever an archive is cut, it gives what came before and says so")
    func archiveCutShort() throws {
        let files = ["A", "B", "C"].map { Packed($0 + ".zip", Exported.tandoor($0)) }
        for whole in [zipped(files), gzipped(tarred(files))] {
            var most = 0
            for length in stride(from: 30, to: whole.count, by: 11) {
                let report = try SourceReport(whole.prefix(length))
                #expect(["A", "B", "C"].starts(with: report.titles) && report.titles.count >= most)
                #expect(report.failures.contains { $0.cause.contains("cut short") }, "\(length)")
                most = report.titles.count
            }
            #expect(most >= 2)
        }
    }

    @Test func unsafeEntriesAreRefusedByName() throws {
        let paths = ["../a.json", "/b.json", "c/../../c.json", "C:\\d.json", "..\\e.json"]
        var link = Packed("link.json", "good.json")
        link.isLink = true
        let files = (paths + ["good.json"]).map {
            Packed($0, Exported.mealie($0 == "good.json" ? "Good" : "Bad"))
        }
        for archive in [zipped([link] + files), tarred([link] + files)] {
            let report = try SourceReport(archive)
            #expect(report.titles == ["Good"])
            #expect(
                report.failures.map { $0.name.suffix(6) } == [
                    "k.json", "a.json", "b.json", "c.json", "d.json", "e.json",
                ])
            #expect(report.failures.allSatisfy { $0.cause.contains("refused") })
        }
    }

    @Test func hugeEntriesAreRefusedByName() throws {
        var claimed = Packed("claimed", "x")
        claimed.claimedSize = 4_200_000_000
        let zeros = Packed("zeros", gzipped(Data(count: SourceLimits.documentBytes + 1)))
        let report = try SourceReport(zipped([claimed, zeros, Packed("a", Exported.paprika("A"))]))
        #expect(report.titles == ["A"] && report.failures.map(\.name) == ["claimed", "zeros"])
        #expect(zip(report.failures, ["4 GB", "25 MB"]).allSatisfy { $0.cause.contains($1) })
    }

    @Test func limitsCountAcrossNesting() throws {
        let padded = gzipped(Data((Exported.mealie("A") + String(repeating: " ", count: 40_000)).utf8))
        let archive = zipped((1...4).map { Packed("\($0)", padded) })
        let bySize = try SourceReport(archive, limits: SourceLimits(unpackedBytes: 100_000))
        #expect(bySize.titles.count == 2 && bySize.failures.map(\.name) == ["3", "4"])

        let zips = zipped((1...3).map { Packed("\($0)", Exported.tandoor("A")) })
        let nested = try SourceReport(zips, limits: SourceLimits(unpackedBytes: 100_000, entries: 7))
        #expect(nested.titles.count == 2 && nested.failures.map(\.name) == ["3"])
        let outer = try SourceReport(zips, limits: SourceLimits(unpackedBytes: 100_000, entries: 2))
        #expect(outer.titles.isEmpty && outer.failures.map(\.name) == ["export"])
    }

    @Test func whatCannotBeOpenedSaysWhy() throws {
        var secret = Packed("a.json", Exported.mealie("A"))
        secret.isEncrypted = true
        let deep = (1...6).reduce(Exported.paprika("A")) { inner, _ in zipped([Packed("z", inner)]) }
        let cases = [
            (zipped([secret, secret]), "encrypted"), (deep, "deep"), (zipped([]), "no recipe"),
            (zipped([Packed("a.png", Pictures.dot)]), "no recipe"),
            (Data("Rar!\u{1A}\u{7}".utf8), "not read"),
            (Data(), "empty"), (Pictures.dot, "not text"),
        ]
        for (bytes, cause) in cases {
            let report = try SourceReport(bytes)
            #expect(
                report.titles.isEmpty && report.failures.map { $0.cause.contains(cause) } == [true],
                "\(cause)")
        }
    }

    @Test func callerCanStopAndNothingIsLeft() throws {
        let (folder, scratch) = (try ScratchFolder(), try ScratchFolder())
        try zipped(Exported.everyApp).write(to: URL(fileURLWithPath: folder.path + "/a"))
        #expect(throws: CancellationError.self) {
            try RecipeSource.read(path: folder.path + "/a", name: "a", scratch: scratch.path) { _ in
                throw CancellationError()
            }
        }
        #expect(try FileManager.default.contentsOfDirectory(atPath: scratch.path).isEmpty)
    }

    @Test("A mangled zip or gzip never gives a changed recipe without a failure", arguments: UInt64(1)...4)
    func mangledArchives(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let archives = [zipped(Exported.everyApp), gzipped(tarred(Exported.everyApp))]
        let whole = try SourceReport(archives[0]).recipes.map(\.elements)
        for round in 0..<60 {
            var bytes = [UInt8](archives[round % 2])
            for _ in 0...Int.random(in: 0...3, using: &random) {
                let place = Int.random(in: 4..<bytes.count, using: &random)
                switch Int.random(in: 0...3, using: &random) {
                case 0: bytes.remove(at: place)
                case 1: bytes.insert(contentsOf: [0xFF, 0xFF, 0xFF, 0x7F], at: place)
                default: bytes[place] = UInt8.random(in: 0...255, using: &random)
                }
            }
            let report = try SourceReport(Data(bytes))
            #expect(!report.failures.isEmpty || report.recipes.map(\.elements) == whole, "round \(round)")
        }
    }
}
