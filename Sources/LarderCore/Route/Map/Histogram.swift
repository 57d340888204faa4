import Foundation

/// A weight for each of the evenly spaced places along the walk, from the door to the till.
///
/// All of the learner's inner loops are here. They count by hand, because looping over a range is
/// slow in the debug build that the tests use.
struct Histogram: Sendable {
    /// A place is a few metres of shelving.
    static let places = 64
    static let flat = Histogram(weights: Array(repeating: 1, count: places))
    static let zero = Histogram(weights: Array(repeating: 0, count: places))

    private(set) var weights: [Float]

    private init(weights: [Float]) { self.weights = weights }

    init(_ weight: (_ place: Int) -> Float) {
        self = .zero
        update { place, _ in weight(place) }
    }

    /// A bell of height 1. Its centre and spread are shares of the whole walk.
    init(around centre: Float, spread: Float) {
        self.init { place in
            let distance = (Self.share(at: place) - centre) / spread
            // The limit keeps the tails clear of subnormal numbers, which are slow.
            return exp(-min(distance * distance / 2, 30))
        }
    }

    /// How far along the walk the middle of a place is, from 0 to 1.
    static func share(at place: Int) -> Float { (Float(place) + 0.5) / Float(places) }

    var mean: Float {
        var (sum, place) = (Float(0), 0)
        while place < Self.places {
            sum += (weights[place] + weights[place + 1]) + (weights[place + 2] + weights[place + 3])
            place += 4
        }
        return sum / Float(Self.places)
    }

    /// Scaled to a mean of 1, so that each weight compares its place with pure chance.
    consuming func normalized() -> Histogram {
        let mean = mean
        guard mean.isNormal, mean > 0 else { return .flat }
        return self * (1 / mean)
    }

    /// The top of the highest hill, to a fraction of a place, as a share of the whole walk.
    var peak: Float {
        var (top, place) = (0, 1)
        while place < Self.places {
            if weights[place] > weights[top] { top = place }
            place += 1
        }
        let left = weights[top] - weights[max(top - 1, 0)]
        let right = weights[top] - weights[min(top + 1, Self.places - 1)]
        let share = left + right > 0 ? left / (left + right) : 0.5
        return (Float(top) + share) / Float(Self.places)
    }

    static func * (left: consuming Histogram, right: Histogram) -> Histogram {
        left.update { place, weight in weight * right.weights[place] }
        return left
    }

    static func * (left: consuming Histogram, factor: Float) -> Histogram {
        left.update { _, weight in weight * factor }
        return left
    }

    /// Adds `factor` times `other`, stopping at zero.
    mutating func add(_ other: Histogram, times factor: Float = 1) {
        update { place, weight in
            let sum = weight + other.weights[place] * factor
            return sum > 0 ? sum : 0
        }
    }

    consuming func adding(_ other: Histogram, times factor: Float = 1) -> Histogram {
        add(other, times: factor)
        return self
    }

    /// This, with `share` of it replaced by `other`.
    consuming func mixed(with other: Histogram, share: Float) -> Histogram {
        update { place, weight in weight + (other.weights[place] - weight) * share }
        return self
    }

    /// Spreads each weight to both sides, falling off by e every `reach` places.
    consuming func smoothed(reach: Float) -> Histogram {
        let kept = exp(-1 / reach)
        var carried: Float = 0
        update { _, weight in
            carried = carried * kept + weight * (1 - kept)
            return carried
        }
        // What spilled past the end would have carried this much back.
        carried *= kept / (1 + kept)
        var place = Self.places
        while place > 0 {
            place -= 1
            carried = carried * kept + weights[place] * (1 - kept)
            weights[place] = carried
        }
        return self
    }

    /// Where the weight ends up after one move, which goes `shortest + n` places with `chances[n]`.
    func moved(by chances: [Float], shortest: Int) -> Histogram {
        var result = Array(repeating: Float(0), count: Self.places)
        var distance = shortest
        for chance in chances {
            var place = max(0, distance)
            let end = Self.places + min(0, distance)
            while place < end {
                result[place] += weights[place &- distance] * chance
                place &+= 1
            }
            distance += 1
        }
        return Histogram(weights: result)
    }

    @inline(__always)
    private mutating func update(_ newWeight: (_ place: Int, _ weight: Float) -> Float) {
        var place = 0
        while place < Self.places {
            weights[place] = newWeight(place, weights[place])
            place &+= 1
        }
    }
}
