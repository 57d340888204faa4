import Foundation
import LarderCore

/// One line of the input.
struct Household: Decodable {
    struct Trip: Decodable {
        let at: Instant
        let items: [String]
    }

    /// Oldest first.
    let trips: [Trip]

    /// The questions that are scored: an hour before each trip from the ninth on.
    var questions: [Question] {
        let baskets = trips.map { Basket(at: $0.at.date, keys: $0.items) }
        let asked = trips.indices.dropFirst(8)
        return asked.map { index in
            let (trip, history) = (trips[index], PurchaseHistory(Array(baskets[..<index])))
            let candidates = history.candidates(at: trip.at.date - 3_600)
            let bestGain = (0..<min(10, trip.items.count)).reduce(0) { $0 + 1 / log2(Double($1 + 2)) }
            return Question(
                signals: candidates.map(\.signals),
                bought: candidates.indices.filter { trip.items.contains(candidates[$0].suggestion.key) },
                worth: 1 / (bestGain * Double(asked.count)))
        }
    }
}

/// The candidates before one trip, and which of them it bought.
struct Question {
    let signals: [[Double]]
    let bought: [Int]
    /// What one hit adds to the household's NDCG.
    let worth: Double
}
