/// Where a dragged item lands: right beside one of the two lines that it was dropped between.
///
/// Those lines may be half a store apart, so the middle would be beside neither.
struct Drop {
    /// The room taken beside a neighbour that has nothing close on that side.
    private static let widestGap = 0.5
    /// A gap is halved until it is this narrow, and used sparingly from then on.
    private static let narrowGap = 0x1p-8

    let neighbour: Item
    /// The side of the dragged item that the neighbour is on.
    let side: Side

    /// Chooses the closer relative, or else the neighbour that makes the shorter move.
    /// Gives nil if there is no neighbour.
    init?(of item: Item, after: Item?, before: Item?, in route: Route) {
        func merit(_ neighbour: Item) -> (Kinship, Double) {
            let distance = abs(route.position(of: neighbour) - route.position(of: item))
            return (Kinship(item.shelf, neighbour.shelf), -distance)
        }
        switch (after, before) {
        case (let after?, let before?)
        where route.position(of: after) < route.position(of: before)
            && merit(before) > merit(after):
            (neighbour, side) = (before, .later)
        case (let after?, _): (neighbour, side) = (after, .earlier)
        case (nil, let before?): (neighbour, side) = (before, .later)
        case (nil, nil): return nil
        }
    }

    /// A free position beside the neighbour, or nil if a `Double` has none left there.
    func position(in route: Route) -> Double? {
        let near = route.position(of: neighbour)
        let low = side == .earlier ? near : limit(on: .earlier, of: near, in: route)
        let high = side == .earlier ? limit(on: .later, of: near, in: route) : near
        let position = Self.split(low, high, in: route)
        return low < position && position < high ? position : nil
    }

    private func limit(on side: Side, of position: Double, in route: Route) -> Double {
        let known = route.knownPosition(on: side, of: position)
        switch side {
        case .earlier: return max(known ?? -.infinity, position - Self.widestGap)
        case .later: return min(known ?? .infinity, position + Self.widestGap)
        }
    }

    /// Halving would use up a gap in forty drags. When drags pile up from one end, the last step
    /// there is no wider than a few gaps; taking ever smaller steps then leaves room for thousands.
    private static func split(_ low: Double, _ high: Double, in route: Route) -> Double {
        let gap = high - low
        guard gap < narrowGap else { return low + gap / 2 }
        let below = low - (route.knownPosition(on: .earlier, of: low) ?? -.infinity)
        let above = (route.knownPosition(on: .later, of: high) ?? .infinity) - high
        let isPilingUp = min(below, above) <= gap * 1.01 && max(below, above) > gap * 64
        guard isPilingUp else { return low + gap / 2 }
        return below < above ? low + gap / 64 : high - gap / 64
    }
}
