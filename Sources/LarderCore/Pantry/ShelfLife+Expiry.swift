// Web/screens/pantry/expiry.js does the same, and Tests/Cases/expiry.json holds the two together.
extension ShelfLife {
    /// The last good day of a batch that is now in `place`, or nil if it does not spoil. `moved` is when it
    /// last went into the freezer or came out.
    package func expiry(place: StoragePlace, bought: CalendarDay, opened: CalendarDay?, moved: CalendarDay?)
        -> CalendarDay?
    {
        guard let usual = days[self.place] else { return nil }
        let since = max(moved ?? bought, bought)
        if place == .freezer {
            // Freezing never shortens a life, and freezing again does not renew one.
            let start = self.place == .freezer ? bought : since
            return max(start.adding(days: days[.freezer] ?? 30), bought.adding(days: usual))
        }
        let fresh = days[place] ?? self.place.days(usual, ifKeptIn: place)
        let sealed = since.adding(days: since > bought ? Self.thawed(fresh) : fresh)
        guard let opened, let life = self.opened else { return sealed }
        let left = life.place.days(life.days, ifKeptIn: place)
        return min(sealed, max(opened, since).adding(days: left))
    }

    /// Perishables must be eaten soon after thawing. Butter and flour need not.
    private static func thawed(_ days: Int) -> Int { days <= 14 ? min(days, 3) : days / 2 }
}

extension StoragePlace {
    /// A cautious guess for food that keeps `days` here, and is in the fridge or cupboard with no figure.
    fileprivate func days(_ days: Int, ifKeptIn other: StoragePlace) -> Int {
        switch (self, other) {
        case (.freezer, .fridge): 1
        case (.freezer, .cupboard): 0
        // Only what keeps for months in the cold, such as ketchup, survives a warm room.
        case (.fridge, .cupboard): days < 90 ? 0 : days / 6
        default: days
        }
    }
}
