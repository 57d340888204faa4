import Foundation

/// A weight for each of the evenly spaced places along the walk, from the door to the till.
///
/// All of the learner's inner loops are here. They go through pointers because checked subscripts
/// make a debug build, which the tests use, many times slower. Every buffer holds `places` weights.
struct Histogram: Sendable {
    /// A place is a few metres of shelving.
    static let places: Int = 64
    static let flat = Histogram { _ in 1 }

    private(set) var weights: [Float]

    init(_ weight: (_ place: Int) -> Float) {
        weights = Array(repeating: 0, count: Self.places)
        weights.withUnsafeMutableBufferPointer { weights in
            var place = 0
            while place < Self.places {
                weights[place] = weight(place)
                place += 1
            }
        }
    }

    /// A bell of height 1. Its centre and spread are shares of the whole walk.
    init(around centre: Float, spread: Float) {
        self.init { place in
            let distance = ((Float(place) + 0.5) / Float(Self.places) - centre) / spread
            return exp(-min(distance * distance / 2, 30))
        }
    }

    var mean: Float {
        weights.withUnsafeBufferPointer { weights in
            var (even, odd, place) = (Float(0), Float(0), 0)
            while place < Self.places {
                even += weights[place]
                odd += weights[place + 1]
                place += 2
            }
            return (even + odd) / Float(Self.places)
        }
    }

    /// Scaled to a mean of 1, so that each weight compares its place with pure chance.
    var normalized: Histogram {
        let mean = mean
        return mean.isNormal && mean > 0 ? self * (1 / mean) : .flat
    }

    /// The top of the highest hill, to a fraction of a place, as a share of the whole walk.
    var peak: Float {
        let top = weights.withUnsafeBufferPointer { weights in
            var (top, place) = (0, 1)
            while place < Self.places {
                if weights[place] > weights[top] { top = place }
                place += 1
            }
            return top
        }
        let left = weights[top] - weights[max(top - 1, 0)]
        let right = weights[top] - weights[min(top + 1, Self.places - 1)]
        let share = left + right > 0 ? left / (left + right) : 0.5
        return (Float(top) + share) / Float(Self.places)
    }

    static func * (left: consuming Histogram, right: Histogram) -> Histogram {
        left.update(with: right) { $0 * $1 }
        return left
    }

    static func * (left: consuming Histogram, factor: Float) -> Histogram {
        left.update(with: .flat) { weight, _ in weight * factor }
        return left
    }

    /// The sum of this and `factor` times `other`, never below zero.
    consuming func adding(_ other: Histogram, times factor: Float = 1) -> Histogram {
        update(with: other) { mine, theirs in
            let sum = mine + theirs * factor
            return sum > 0 ? sum : 0
        }
        return self
    }

    /// This, with `share` of it replaced by `other`.
    consuming func mixed(with other: Histogram, share: Float) -> Histogram {
        update(with: other) { $0 + ($1 - $0) * share }
        return self
    }

    /// Spreads each weight to both sides, falling off by e every `reach` places.
    consuming func smoothed(reach: Float) -> Histogram {
        let kept = exp(-1 / reach)
        weights.withUnsafeMutableBufferPointer { weights in
            var (carried, place) = (Float(0), 0)
            while place < Self.places {
                carried = carried * kept + weights[place] * (1 - kept)
                weights[place] = carried
                place += 1
            }
            carried *= kept / (1 + kept)
            while place > 0 {
                place -= 1
                carried = carried * kept + weights[place] * (1 - kept)
                weights[place] = carried
            }
        }
        return self
    }

    /// Where the weight ends up after one move, which goes `shortest + n` places with `chances[n]`.
    func moved(by chances: [Float], shortest: Int) -> Histogram {
        var result = Array(repeating: Float(0), count: Self.places)
        result.withUnsafeMutableBufferPointer { result in
            weights.withUnsafeBufferPointer { weights in
                guard let result = result.baseAddress, let weights = weights.baseAddress else {
                    return
                }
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
            }
        }
        return Histogram(weights: result)
    }

    private init(weights: [Float]) { self.weights = weights }

    @inline(__always)
    private mutating func update(with other: Histogram, _ combine: (Float, Float) -> Float) {
        weights.withUnsafeMutableBufferPointer { mine in
            other.weights.withUnsafeBufferPointer { theirs in
                guard let mine = mine.baseAddress, let theirs = theirs.baseAddress else { return }
                var place = 0
                while place < Self.places {
                    mine[place] = combine(mine[place], theirs[place])
                    place &+= 1
                }
            }
        }
    }
}
