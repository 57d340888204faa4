import CMalloc
import SQLite

extension Households {
    /// Gives back to the system what a busy moment took. The allocator would otherwise keep it for good.
    package func releaseMemory() async throws {
        try await database.releaseMemory()
        malloc_trim(0)
    }
}
