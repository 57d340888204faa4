import LarderCore

/// An averaged structured perceptron with a margin. It counts in integers and shuffles by a fixed rule, so
/// the same data give the same weights on any machine.
struct Perceptron {
    private static let (runs, epochs) = (4, 6)
    /// By how much each word's right role should win. Mistakes about the name matter most.
    private static let (nameMargin, otherMargin) = (40, 15)

    private var weights = [Int](repeating: 0, count: Tagger.size)
    /// Each weight's changes, times the step that made them: what it takes to average over all steps.
    private var history = [Int](repeating: 0, count: Tagger.size)
    private var step = 1

    /// The mean of several runs in different orders, with a character for each weight.
    static func weightsFile(learnedFrom examples: [Example]) -> String {
        var sums = [Int](repeating: 0, count: Tagger.size)
        var seed: UInt64 = 1
        for _ in 0..<runs {
            var perceptron = Perceptron()
            for _ in 0..<epochs {
                let order = examples.indices.map { index in
                    seed = seed &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
                    return (seed, index)
                }
                for (_, index) in order.sorted(by: <) { perceptron.learn(examples[index]) }
            }
            for slot in sums.indices {
                sums[slot] += perceptron.weights[slot] * perceptron.step - perceptron.history[slot]
            }
        }
        let limit = Tagger.largestWeight
        // A handful of weights is clipped, to leave finer steps for the rest.
        let largest = max(sums.map(abs).sorted(by: >)[10], 1)
        let bytes = sums.map { sum in
            let size = min((abs(sum) * limit + largest / 2) / largest, limit)
            return UInt8(Int(Tagger.zero) + size * sum.signum())
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private mutating func learn(_ example: Example) {
        let guess = Tagger.bestRoles(
            for: example.features,
            bonus: { index, role in
                let right = example.roles[index]
                return role == right
                    ? 0 : role == .name || right == .name ? Self.nameMargin : Self.otherMargin
            }, weight: { weights[$0] })
        if guess != example.roles {
            change(example.features, toward: example.roles, by: 1)
            change(example.features, toward: guess, by: -1)
        }
        step += 1
    }

    private mutating func change(_ features: Features, toward roles: [Role], by change: Int) {
        for (index, (role, previous)) in zip(roles, [.note] + roles).enumerated() {
            let slots =
                features.ofWord(index).map { Tagger.slot($0, role) }
                + features.ofStep(to: index).map { Tagger.slot($0, role, after: previous) }
            for slot in slots {
                weights[slot] += change
                history[slot] += change * step
            }
        }
    }
}
