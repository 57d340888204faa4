import Foundation
import LarderCore
import SQLite

// The secret in a calendar feed's address. It is a member's own, so it shows the plan of whichever household
// they are in, and nothing once they are in none. No change makes it, so it is not in the log.

extension Records {
    package func feedSecret(of member: ID<Member>) throws -> Secret? {
        try database.fetchOne(
            String.self,
            "SELECT secret FROM calendar_feed WHERE household = \(household) AND member = \(member)"
        ).map(Secret.init)
    }
}

extension Transaction {
    /// The member's last one stops working.
    package func makeFeedSecret(for member: ID<Member>) throws -> Secret {
        let secret = Secret.random()
        try database.execute(
            "REPLACE INTO calendar_feed VALUES (\(household), \(member), \(secret.text), \(secret.hash))")
        return secret
    }

    package func revokeFeedSecret(of member: ID<Member>) throws {
        try database.execute(
            "DELETE FROM calendar_feed WHERE household = \(household) AND member = \(member)")
    }
}

extension Write {
    /// If the member that they become has a secret already, that one stays and theirs ends.
    func moveFeedSecret(ofMemberOf device: Device, to target: HouseholdID, as member: ID<Member>) throws {
        try database.execute(
            """
            UPDATE OR IGNORE calendar_feed SET household = \(target), member = \(member)
            WHERE household = \(device.household) AND member = \(device.member)
            """)
        try transaction(in: device.household).revokeFeedSecret(of: device.member)
    }
}

/// A meal as a calendar shows it.
package struct FeedEntry: Sendable {
    package let meal: Meal
    package let changedAt: Date
}

extension Households {
    /// Calendars fetch the whole feed every time, so it does not grow with the years.
    private static let feedDaysBack = 366

    /// Nil unless the secret is that of somebody who still has a device.
    package func feedEntries(for secret: Secret) throws -> [FeedEntry]? {
        try database.read { connection in
            let household = try connection.fetchOne(
                HouseholdID.self,
                """
                SELECT household FROM calendar_feed f WHERE secret_hash = \(secret.hash)
                    AND EXISTS (SELECT 1 FROM device d WHERE d.household = f.household AND d.member = f.member)
                """)
            guard let household else { return nil }
            let records = Records(database: connection, household: household)
            let first = try records.today(at: now()).adding(days: -Self.feedDaysBack)
            return try records.meals(from: first, through: nil).map { meal in
                let changedAt = try connection.fetchOne(
                    Date.self,
                    """
                    SELECT l.at FROM meal m CROSS JOIN change_log l USING (household, version)
                    WHERE m.household = \(household) AND m.id = \(meal.id)
                    """)
                return FeedEntry(meal: meal, changedAt: changedAt ?? Date(timeIntervalSince1970: 0))
            }
        }
    }
}
