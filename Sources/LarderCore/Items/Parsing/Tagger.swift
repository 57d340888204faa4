/// Gives each word its role, by a linear model over `Features`.
package struct Tagger: Sendable {
    /// How many weights there are. Features that hash to the same place share one.
    package static let size = 1 << 18
    /// `weights.txt` has a character for each weight: this one for 0, and up to `largestWeight` either way.
    package static let zero = UInt8(ascii: "P")
    package static let largestWeight = 45

    static let standard = Tagger(weights: embeddedFiles["Items/Parsing/weights.txt"] ?? "")

    let weights: StaticString

    func roles(for sentence: Sentence) -> [Role] {
        weights.withUTF8Buffer { bytes in
            Self.bestRoles(for: Features(sentence)) { $0 < bytes.count ? Int(bytes[$0]) - Int(Self.zero) : 0 }
        }
    }

    /// Where the weight of a word's feature for a role stands, or of a step's from the role before.
    @inline(__always)
    package static func slot(_ feature: UInt64, _ role: Role, after previous: Role? = nil) -> Int {
        (Int(feature >> 40) + role.rawValue + 3 * (previous?.rawValue ?? 0)) & (size - 1)
    }

    /// The roles with the highest sum of weights (Viterbi). Before the first word stands a note. The trainer
    /// gives wrong roles a `bonus`, so that the right ones learn to win by a margin.
    @inline(__always)
    package static func bestRoles(
        for features: Features, bonus: (Int, Role) -> Int = { _, _ in 0 }, weight: (Int) -> Int
    ) -> [Role] {
        let (roles, impossible) = (Role.allCases, Int.min / 2)
        var scores = SIMD3(impossible, impossible, 0)
        var origins: [SIMD3<Int>] = []
        for index in features.isBracketed.indices {
            let (ofWord, ofStep) = (features.ofWord(index), features.ofStep(to: index))
            var (next, origin) = (SIMD3(repeating: impossible), SIMD3<Int>.zero)
            for role in roles where role != .name || !features.isBracketed[index] {
                let own = ofWord.reduce(bonus(index, role)) { $0 + weight(slot($1, role)) }
                for previous in roles {
                    let score = ofStep.reduce(scores[previous.rawValue] + own) {
                        $0 + weight(slot($1, role, after: previous))
                    }
                    if score > next[role.rawValue] {
                        (next[role.rawValue], origin[role.rawValue]) = (score, previous.rawValue)
                    }
                }
            }
            scores = next
            origins.append(origin)
        }
        var best = roles.indices.max { scores[$0] < scores[$1] } ?? 0
        return origins.reversed().map { origin in
            defer { best = origin[best] }
            return roles[best]
        }.reversed()
    }
}
