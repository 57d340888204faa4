import Foundation
import LarderCore
import TestSupport
import Testing

struct RecipeMergeTests {
    /// A comma stands for a line end.
    @Test(
        arguments: [
            ("a,b,c", "a1,b,c", "a,b2,c", "a1,b2,c"),
            ("a,b,c", "a,c", "a,b,c2", "a,c2"),
            ("a,b", "a,x,b", "a,y,b", "a,x,y,b"),
            ("a,", "a,,x,", "a,,y,", "a,,x,,y,"),
            ("a,b", "a,x,b", "a,x,y,b", "a,x,y,b"),
            ("a,b,c", "a,b1,c", "a,b1,c2", "a,b1,c2"),
            ("a,b,c,d", "a,d", "a,b", "a"),
            ("eggs,milk", "salt,eggs 2,milk", "eggs 2,milk 1 l", "salt,eggs 2,milk 1 l"),
            ("a,b,c", "c,a,b", "a,b2,c", "c,a,b2"),
            ("a | ,b | ", "a |,b |,c", "a | 2,b | ", "a | 2,b |,c"),
            ("a,b", "\u{FEFF}a1\r,b", "a,b2", "\u{FEFF}a1\r,b2"),
            ("a,b,c", "a,b1,c", "a,b2,c", nil),
            ("a,b,c", "a,b1,c", "a,c", nil),
            ("a,b", "a,x,b1", "a,b2,y", nil),
            ("a", "", "a2", nil),
        ] as [(String, String, String, String?)])
    func merges(base: String, ours: String, theirs: String, merged: String?) {
        func text(_ lines: String) -> String { lines.replacingOccurrences(of: ",", with: "\n") }
        #expect(Recipe.merged(base: text(base), ours: text(ours), theirs: text(theirs)) == merged.map(text))
    }

    private func merged(_ base: [String], _ ours: [String], _ theirs: [String]) -> [String]? {
        let texts = [base, ours, theirs].map { $0.joined(separator: "\n") }
        return Recipe.merged(base: texts[0], ours: texts[1], theirs: texts[2])?.components(separatedBy: "\n")
    }

    @Test(
        "No line that either side wrote is lost, and none that both kept",
        arguments: 1...4 as ClosedRange<UInt64>)
    func nothingIsLost(seed: UInt64) {
        var random = SeededRandom(seed: seed)
        var mergeCount = 0
        for _ in 1...400 {
            let base = (0..<10).map {
                ["", "Stir.", "line \($0)", "line \($0)"][Int.random(in: 0..<4, using: &random)]
            }
            let sides = ["ours", "theirs"].map { side in
                var lines = base
                for edit in 0..<Int.random(in: 1...3, using: &random) {
                    let (place, other) = (
                        Int.random(in: lines.indices, using: &random),
                        Int.random(in: lines.indices, using: &random)
                    )
                    switch Int.random(in: 0..<4, using: &random) {
                    case 0: lines.insert("\(side) \(edit)", at: place)
                    case 1: lines[place] += " \(side)"
                    case 2: lines.insert(lines.remove(at: place), at: other)
                    default: lines.remove(at: place)
                    }
                }
                return lines
            }
            let result = merged(base, sides[0], sides[1])
            #expect(result?.sorted() == merged(base, sides[1], sides[0])?.sorted())
            guard let result else { continue }
            mergeCount += 1
            let (ours, theirs) = (Set(sides[0]), Set(sides[1]))
            let kept = ours.intersection(theirs).filter { $0.hasPrefix("line") }
            #expect(ours.union(theirs).subtracting(base).union(kept).isSubset(of: result), "\(base) \(sides)")
            #expect(Set(result).isSubset(of: ours.union(theirs)))
        }
        #expect(mergeCount > 200)
    }

    @Test func longTextsWithNothingToMatchStillMerge() {
        let base = (0..<6000).map { "line \($0)" }
        func edited(_ parity: Int) -> [String] {
            base.enumerated().map { $0 / 3000 == parity ? $1 + "!" : $1 }
        }
        #expect(merged(base, edited(0), edited(1)) == base.map { $0 + "!" })
    }
}
