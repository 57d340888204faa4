import Crypto
import Foundation
import Household
import TestSupport
import Testing

@testable import Server

struct PushMessageTests {
    private struct Payload: Decodable {
        struct Notification: Decodable {
            let title: String
            let body: String
        }

        let notification: Notification
    }

    private func bytes(_ text: String) throws -> Data {
        try #require(Data(base64URL: text))
    }

    private func address(at service: String) throws -> PushAddress {
        PushAddress(
            endpoint: service + "/secret", service: service, publicKey: try P256.PrivateKey().publicBytes(),
            authSecret: Crypto.randomBytes(16), appOrigin: "https://larder.example.org")
    }

    @Test func encryptionReproducesTheVectorOfRFC8291() throws {
        // An ECPrivateKey: the version, the RFC's 32 bytes, and the name of the curve.
        var der = Data([0x30, 0x31, 0x02, 0x01, 0x01, 0x04, 0x20])
        der += try bytes("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw")
        der += Data([0xA0, 0x0A, 0x06, 0x08, 0x2A, 0x86, 0x48, 0xCE, 0x3D, 0x03, 0x01, 0x07])
        let browser = try bytes(
            "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4")
        let body = try PushEncryption.encrypt(
            Data("When I grow up, I want to be a watermelon".utf8), for: P256.PublicKey(browser),
            authSecret: bytes("BTBZMqHH6r4Tts7J_aSIgg"), from: P256.PrivateKey(der: der),
            salt: bytes("DGv6ra1nlYgDCS1FRnbzlw"))
        let expected = """
            DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz\
            AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN
            """
        #expect(body.base64URL == expected)
    }

    @Test func theLongestPlaintextMakesTheLongestBody() throws {
        let browser = try P256.PublicKey(P256.PrivateKey().publicBytes())
        let body = try PushEncryption.encrypt(
            Data(count: PushEncryption.mostPlaintextBytes), for: browser, authSecret: Data(count: 16))
        #expect(body.count == 4096)
    }

    @Test func theBadgeIsInBothPlaces() throws {
        let message = PushMessage(title: "Soup", body: "Done", path: "/pantry", badge: 0, timeToLive: 1)
        let expected = """
            {"app_badge":0,"notification":{"app_badge":0,"body":"Done","navigate":"https://a.example/pantry",\
            "title":"Soup"},"web_push":8030}
            """
        #expect(try message.payload(appOrigin: "https://a.example") == Data(expected.utf8))
    }

    @Test(arguments: 0..<20 as Range<UInt64>)
    func longTextIsCutBetweenCharacters(seed: UInt64) throws {
        var random = SeededRandom(seed: seed)
        let alphabet = ["a", " ", "\"", "\\", "\n", "\u{1}", "e\u{301}", "語", "👨‍👩‍👧‍👦", "🇵🇹"]
        let letters = alphabet.shuffled(using: &random).prefix(Int.random(in: 1...4, using: &random))
        let text = (0..<4000).map { _ in letters.randomElement(using: &random)! }.joined()
        let payload = try PushMessage(title: text, body: text, path: "/", timeToLive: 1)
            .payload(appOrigin: "https://a.example")
        #expect((3960...3993).contains(payload.count))
        let shown = try JSONDecoder().decode(Payload.self, from: payload).notification
        for cut in [shown.title, shown.body] {
            #expect(cut.count > 1 && cut.last == "…" && text.starts(with: cut.dropLast()))
        }
    }

    @Test func appleGetsNoTopic() throws {
        let notice = Notice(
            kind: .expiring, title: "", body: "", path: "/", due: Date(), key: "a b/c", timeToLive: 60)
        let message = PushMessage(notice, timeToLive: 59.5)
        let other = message.headers(for: try address(at: "https://push.example.org"))
        #expect(other["Topic"]?.count == 32 && other["TTL"] == "60" && other["Urgency"] == "normal")
        #expect(message.headers(for: try address(at: "https://web.push.apple.com"))["Topic"] == nil)
    }

    @Test func anOriginIsWrittenAsBrowsersWriteIt() {
        let cases: [String: String?] = [
            "https://Push.Example.org:443/A?b": "https://push.example.org",
            "https://a.example:8443?b": "https://a.example:8443", "http://[::1]/": "http://[::1]",
            "https://": nil, "https://:443": nil, "https://a.example:0": nil, "https://a.example:99999": nil,
            "https://a@b.example": nil, "https://a.example\\b": nil, "https://[a.example]": nil,
            "https://a%2eexample": nil, "https://a.example/a b": nil, "ftp://a.example": nil,
        ]
        for (text, origin) in cases { #expect(WebOrigin(of: text)?.description == origin, "\(text)") }
    }

    @Test func aContactIsPlainAndPublic() {
        let cases: [String: String?] = [
            "sam@example.org": "mailto:sam@example.org", "mailto:sam@example.org": "mailto:sam@example.org",
            "https://larder.example.org": "https://larder.example.org", "http://larder.example.org": nil,
            "mailto: sam@example.org": nil, "<sam@example.org>": nil, "sam@localhost": nil, "": nil,
            "https://larder.local": nil, "https://192.168.1.2:8484": nil, "@example.org": nil,
        ]
        for (text, contact) in cases { #expect(PushContact(text)?.address == contact, "\(text)") }
    }

    @Test func anyRetryAfterGivesASaneWait() {
        let now = Date(timeIntervalSince1970: 784_111_717)
        let cases: [String: TimeInterval?] = [
            "120": 120, "Sun, 06 Nov 1994 08:49:37 GMT": 60, "Sun, 06 Nov 1993 08:49:37 GMT": 0,
            String(repeating: "9", count: 30): 86400, "-1": nil, "nan": nil, "": nil, "soon": nil,
        ]
        for (header, wait) in cases {
            let outcome = PushOutcome(status: 429, body: Data(), retryAfter: header, from: "", at: now)
            #expect(outcome == .failed("answered 429", wait: wait), "\(header)")
        }
    }
}
