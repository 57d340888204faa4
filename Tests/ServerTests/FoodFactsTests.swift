import Foundation
import Household
import LarderCore
import Testing

@testable import HTTPClient
@testable import Server

/// What takes minutes or days. `test_barcodes_api.py` has the real client ask a mock.
struct FoodFactsTests {
    final class Service: @unchecked Sendable {
        var now = Date(timeIntervalSince1970: 0)
        var reply = Reply(status: 200, body: Data(#"{"status":1,"product":{"product_name":"Oats"}}"#.utf8))
        var requests = 0
    }

    let service = Service()
    let facts: FoodFacts

    init() {
        let service = service
        facts = FoodFacts(
            at: "http://127.0.0.1", now: { service.now },
            send: { _ in
                service.requests += 1
                return service.reply
            })
    }

    func code(_ number: Int) -> ProductCode {
        (0...9).compactMap { ProductCode(rawValue: "\(400_000_000_000 + number)\($0)") }[0]
    }

    @Test func noMinuteHoldsFifteenRequests() async throws {
        var seconds: [Int] = []
        for second in 0..<200 {
            service.now += 1
            if (try? await facts.product(code(second))) != nil { seconds.append(second) }
        }
        #expect(seconds.count == service.requests && seconds.count > 3 * FoodFacts.mostAMinute)
        #expect(zip(seconds, seconds.dropFirst(14)).allSatisfy { $1 - $0 > 60 })
    }

    @Test func itRestsForAsLongAsItIsTold() async throws {
        service.reply = Reply(status: 429, headers: ["retry-after": "300"])
        for (wait, requests) in [(0.0, 1), (299, 1), (1, 2)] {
            service.now += wait
            await #expect(throws: Problem.lookupBusy) { try await facts.product(code(1)) }
            #expect(service.requests == requests)
        }
    }

    @Test func anUnknownCodeIsAskedAboutAgainAfterADay() async throws {
        service.reply = Reply(status: 404)
        for (hours, requests) in [(0.0, 1), (23, 1), (2, 2)] {
            service.now += hours * 3600
            #expect(try await facts.product(code(1)) == nil)
            #expect(service.requests == requests)
        }
    }

    @Test func theOldestAnswerMakesRoom() async throws {
        for number in Array(0...FoodFacts.mostRemembered) + [1, 0] {
            service.now += 10
            _ = try await facts.product(code(number))
        }
        #expect(service.requests == FoodFacts.mostRemembered + 2)
    }
}
