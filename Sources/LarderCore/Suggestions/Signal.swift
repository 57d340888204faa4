/// One thing that an item's past says about needing it now. Its score is the weighted sum of them all.
///
/// `docs/suggestions.md` has the formulas.
package enum Signal: CaseIterable, Sendable {
    /// On how many shops it was bought, and the square of that, since more say less and less.
    case frequency, frequencySquared
    /// Its purchases in the last weeks, and in the last few shops.
    case recentDays, recentShops
    /// Whether some is left from last time, going by the calendar and by its own interval.
    case boughtThisWeek, notYetDue
    /// Whether it is bought even on small shops, and that again when a big one is due.
    case smallShops, smallShopsAfterLongWait
    /// How much more than usual it was bought at this hour, on this weekday, and after a gap like today's.
    case timeOfDay, weekday, sameGap

    /// Fitted by `Benchmarks/FitSuggestions` to households of The Complete Journey (dunnhumby / 84.51°).
    package var weight: Double {
        switch self {
        case .frequency: 0.82
        case .frequencySquared: -0.07
        case .recentDays: 0.48
        case .recentShops: 0.23
        case .boughtThisWeek: -0.16
        case .notYetDue: -0.47
        case .smallShops: 0.20
        case .smallShopsAfterLongWait: -0.09
        case .timeOfDay: 0.70
        case .weekday: 0.50
        case .sameGap: 0.83
        }
    }
}
