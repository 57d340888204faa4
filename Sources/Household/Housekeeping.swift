import SQLite

extension Households {
    /// Does what falls due with time alone. The server calls it every minute.
    package func keepHouse() async throws {
        // First, since these free space, and the writes fail on a full disk.
        imports.tidy(at: now())
        photoShelf.clearAbandoned()
        // A write for each trip, so that nobody's tick waits behind all of them.
        for (household, trip) in try database.read({ try Trip.idle(in: $0, at: now()) }) {
            try await write { try $0.transaction(in: household).apply(EndIdleTrip(id: trip)) }
        }
        try await write {
            try $0.forgetOldAnswers()
            try $0.forgetExpiredInvites()
            try $0.removeForgottenTimers()
            try $0.forgetOldAnnouncements()
        }
        try await clearCompletedTasks()
        try await lapseStock()
        try await refreshReadings()
        try await queueFoodNotes()
    }
}
