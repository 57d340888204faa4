/// Where a dragged item lands: right beside one of the two lines that it was dropped between.
///
/// Those lines may be half a store apart, so the middle would be beside neither.
struct Drop {
    /// The room taken beside a neighbour that has nothing close on that side.
    private static let widestGap = 0.5
    /// A gap is halved until it is this narrow, and used a small share at a time from then on.
    private static let narrowGap = 0x1p-8
    private static let sparingShare = 1.0 / 64

    let neighbour: Item
    /// The side of the dragged item that the neighbour is on.
    let side: Side

    /// Chooses the closer relative, or else the neighbour that makes the shorter move.
    /// Gives nil if there is no neighbour.
    init?(of item: Item, after: Item?, before: Item?, in route: Route) {
        func merit(_ neighbour: Item) -> (Kinship, Int) {
            (Kinship(item.shelf, neighbour.shelf), -route.stops(between: neighbour, and: item))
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
    ///
    /// Halving would use a gap up in 35 drags. When drags pile up at one end of it, keeping
    /// close to the `recentlyDragged` leaves room for a thousand.
    func position(in route: Route, recentlyDragged: [String]) -> Double? {
        let near = route.position(of: neighbour)
        let low = side == .earlier ? near : limit(on: .earlier, of: near, in: route)
        let high = side == .earlier ? limit(on: .later, of: near, in: route) : near
        let recent = high - low < Self.narrowGap ? recentlyDragged.compactMap(route.knownPosition) : []
        let share: Double =
            switch (recent.contains(low), recent.contains(high)) {
            case (true, false): Self.sparingShare
            case (false, true): 1 - Self.sparingShare
            case (true, true), (false, false): 0.5
            }
        let position = low + (high - low) * share
        return low < position && position < high ? position : nil
    }

    private func limit(on side: Side, of position: Double, in route: Route) -> Double {
        let known = route.knownPosition(on: side, of: position)
        switch side {
        case .earlier: return max(known ?? -.infinity, position - Self.widestGap)
        case .later: return min(known ?? .infinity, position + Self.widestGap)
        }
    }
}
