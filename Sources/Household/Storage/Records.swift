import SQLite

/// One household's part of the database, inside a transaction. Each feature extends it with its queries.
package struct Records {
    let database: Connection
    let household: HouseholdID
    /// Whose order lists are read in.
    var viewer: ID<Member>?
}
