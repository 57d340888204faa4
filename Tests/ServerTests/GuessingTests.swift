import Foundation
import HTTP
import LarderCore
import Testing

@testable import Server

struct GuessingTests {
    let list = "GET /api/v1/stores"

    @Test func theEleventhWrongTokenIsRefusedAndAGoodOneGoesOnWorking() async throws {
        let server = try TestServer()
        for _ in 1...10 { #expect(await server.call(list, token: "wrong").status == 401) }
        let refused = await server.call(list, token: "wrong")
        #expect(refused.status == 429 && refused.headers["Retry-After"] == "60")
        #expect(try await server.call(list, token: server.token()).status == 200)
        #expect(await server.call(list, token: "wrong", from: "127.0.0.2").status == 401)
    }

    @Test func codesTriedAllAtOnceGetTenTriesAndThenEvenTheRightOneWaits() async throws {
        let server = try TestServer()
        let code = try await #require(
            server.call("POST /api/v1/invites", "{}", token: server.token())["code"])
        let statuses = await withTaskGroup { group in
            for guess in 1...30 {
                group.addTask {
                    await server.call("POST /api/join", #"{"invite": "\#(guess)", "name": "Eve"}"#).status
                }
            }
            return await group.reduce(into: []) { $0.append($1) }
        }
        #expect(statuses.count { $0 == 403 } == 10 && statuses.count { $0 == 429 } == 20)
        let right = #"{"invite": "\#(code)", "name": "Ada"}"#
        #expect(await server.call("POST /api/join", right).status == 429)
        #expect(await server.call("POST /api/join", right, from: "127.0.0.2").status == 200)
    }

    @Test func aSignedOutPhoneThatKeepsTryingIsNotGuessing() async throws {
        let server = try TestServer()
        for _ in 1...20 { #expect(await server.call(list, headers: ["Cookie": "larder=old"]).status == 401) }
        for other in 1...9 { _ = await server.call(list, headers: ["Cookie": "larder=\(other)"]) }
        #expect(await server.call(list, headers: ["Cookie": "larder=new"]).status == 429)
    }

    @Test func aMinuteLaterItMayTryAgainAndAnIPv6NetworkCountsAsOne() throws {
        nonisolated(unsafe) var now = ContinuousClock.now
        let guesses = Guesses { now }
        for host in 1...10 { try guesses.count(from: IPAddress("2001:db8::\(host)")) }
        now += .seconds(59)
        #expect(throws: Problem.self) { try guesses.count(from: IPAddress("2001:db8::ffff")) }
        try guesses.count(from: IPAddress("2001:db8:0:1::1"))
        now += .seconds(1)
        try guesses.count(from: IPAddress("2001:db8::ffff"))
    }
}
