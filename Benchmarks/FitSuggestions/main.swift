// Fits `Signal.weight` to households' trips, given as JSON Lines on standard input, and prints the cases
// to paste there. `docs/suggestions.md` has the command and the format.

import Foundation
import LarderCore

let terms = 0..<Signal.allCases.count

/// Newton's step towards the weights under which a softmax over the candidates best explains the purchases.
func step(from weights: [Double], on questions: [Question]) -> [Double] {
    var slope = terms.map { _ in 0.0 }
    var curvature = terms.map { _ in slope }
    for question in questions where !question.bought.isEmpty {
        let odds = question.signals.map { exp(zip($0, weights).reduce(0) { $0 + $1.0 * $1.1 }) }
        let total = odds.reduce(0, +)
        let mean = terms.map { term in
            zip(question.signals, odds).reduce(0) { $0 + $1.0[term] * $1.1 } / total
        }
        for (index, signals) in question.signals.enumerated() {
            let excess = terms.map { signals[$0] - mean[$0] }
            let share = question.worth * Double(question.bought.count) * odds[index] / total
            let hit = question.bought.contains(index) ? question.worth : 0
            for row in terms {
                slope[row] += hit * excess[row]
                for column in terms { curvature[row][column] += share * excess[row] * excess[column] }
            }
        }
    }
    return solve(curvature, for: slope)
}

/// Gauss-Jordan elimination. The matrix is positive definite, so no rows need to swap.
func solve(_ matrix: [[Double]], for values: [Double]) -> [Double] {
    var rows = zip(matrix, values).map { $0 + [$1] }
    for pivot in terms {
        for row in terms where row != pivot {
            let factor = rows[row][pivot] / rows[pivot][pivot]
            rows[row] = zip(rows[row], rows[pivot]).map { $0 - factor * $1 }
        }
    }
    return terms.map { rows[$0][terms.count] / rows[$0][$0] }
}

let questions = try AnyIterator { readLine() }.flatMap { line in
    try JSON.decode(Household.self, from: Data(line.utf8)).questions
}
// From plain counting, the weights settle in a few steps.
var weights = Signal.allCases.map { $0 == .frequency ? 1.0 : 0 }
for _ in 0..<6 { weights = zip(weights, step(from: weights, on: questions)).map(+) }
for (signal, weight) in zip(Signal.allCases, weights) {
    print("case .\(signal): \(String(format: "%.2f", weight))")
}
