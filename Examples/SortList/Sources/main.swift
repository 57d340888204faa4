import Foundation
import LarderCore

let list = ["Milk", "Apples", "Bread", "Yogurt", "Rice"]
var learner = RouteLearner()

@MainActor func show(_ moment: String) {
    let route = learner.route
    let sorted = list.sorted { route.position(of: Item(named: $0)) < route.position(of: Item(named: $1)) }
    print("\(moment): \(sorted.joined(separator: ", "))")
}

show("In a typical store")

// Yogurt is not on this trip, so it will go where its kind stood.
let start = Date()
let trip = ["milk", "rice", "bread", "apple"].enumerated().map { step, name in
    Check(Item(named: name), at: start + Double(step) * 90)
}
learner.learn(trip: trip)
show("After one trip")

learner.learn(drag: Item(named: "Rice"), after: Item(named: "Apples"), before: nil)
show("After dragging Rice to the end")
