import Foundation
import TestSupport
import Testing

@testable import Household

struct StockOrderTests {
    /// Three phones shop and cook, each on what it last heard. They sync when they like, and answers get lost.
    @Test(arguments: 0..<12 as Range<UInt64>)
    func stockIsWhatWasBoughtLessWhatWasUsedInAnyOrderOfSyncs(seed: UInt64) async throws {
        var random = SeededRandom(seed: seed)
        let home = try await TestHome()
        let phones = try await [home.phone(), home.phone(), home.phone()]
        let sizes = (0..<10).map { _ in Int.random(in: 1...4, using: &random) }
        let needs = try await phones[0].add(sizes.map { "\($0) eggs" })
        for phone in phones { try await phone.catchUp() }
        var (bought, known, expected) = (Set<Int>(), [[String]](repeating: [], count: phones.count), 0)
        var uses: [(phone: Int, id: String, count: Int)] = []

        for _ in 0..<70 {
            let number = Int.random(in: phones.indices, using: &random)
            let phone = phones[number]
            // Often one that is empty by now, so that the use has to go on to another.
            let batch = try (known[number] + phone.batchIDs(of: "Eggs")).randomElement(using: &random)
            switch (Int.random(in: 0..<12, using: &random), batch) {
            case (0..<3, _):
                let index = Int.random(in: needs.indices, using: &random)
                phone.tick([needs[index]])
                known[number].append("\(needs[index])/\(phone.seen(needs[index])["seen"]!)")
                if bought.insert(index).inserted { expected += sizes[index] }
            case (3..<7, let batch?) where expected > 0:
                let count = Int.random(in: 1...min(3, expected), using: &random)
                uses.append((number, phone.queueMove("useStock", "\(count)", of: batch), count))
                expected -= count
            case (7, let batch?):
                phone.queueMove("addToStock", "1", of: batch)
                expected += 1
            case (8, _):
                guard let index = uses.lastIndex(where: { $0.phone == number }) else { continue }
                let use = uses.remove(at: index)
                phone.queue("undoMovement", ["ids": [use.id]])
                expected += use.count
            case (9, _): _ = try await phone.deliver()
            default: try await phone.sync()
            }
        }

        for phone in phones.shuffled(using: &random) {
            #expect(try await phone.sync().outcomes.allSatisfy { $0 == "applied" })
        }
        for phone in phones {
            try await phone.catchUp()
            #expect(
                try phone.batches(of: "Eggs").map { Int($0["left"] as! String)! }.reduce(0, +) == expected)
        }
    }
}
