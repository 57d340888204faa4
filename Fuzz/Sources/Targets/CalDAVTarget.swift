import Foundation
import HTTP
import Household
import ICalendar
import XML

@testable import Server

/// Requests from a task app, one in each section: the method and path, headers, a blank line and the body.
/// `$etag` and `$token` stand for the last ETag and sync token received, and `$task` for the last task's text.
enum CalDAVTarget {
    static func run(_ input: Data, in home: Home) async throws -> Reach {
        var reach = Reach.refused
        var received = ["$etag": Data(), "$token": Data(), "$task": Data()]
        for section in input.sections {
            let filled = received.sorted { $0.key < $1.key }.reduce(section) {
                Data($0.replacing($1.key.utf8, with: $1.value, maxReplacements: 2))
            }
            let request = request(filled, from: home)
            guard CalDAV.claims(request) else { continue }
            let answer = try await home.send(request)
            if (200..<300).contains(answer.status) { reach = .read }
            guard answer.headers["Content-Encoding"] == nil else { continue }
            if let etag = answer.headers["ETag"] { received["$etag"] = Data(etag.utf8) }
            if answer.headers["Content-Type"] == Resource.taskType { received["$task"] = answer.bytes }
            if answer.status == 207, let token = try multiStatus(answer.bytes)[.dav("sync-token")] {
                received["$token"] = Data(token.text.utf8)
            }
        }
        for list in try await home.households.taskLists(as: home.device) {
            for task in try await home.households.tasks(in: list.id, withText: true, as: home.device) {
                let calendar = try? Component(reading: Data(task.text.utf8))
                try require(calendar != nil, "a served task can be read", task.text)
            }
        }
        return reach
    }

    private static func request(_ text: Data, from home: Home) -> Request {
        let (head, body) = text.cut(at: "\n\n")
        let (first, others) = head.cut(at: "\n")
        let (method, path) = first.cut(at: " ")
        var headers = others.split(separator: UInt8(ascii: "\n")).map { line in
            let (name, value) = line.cut(at: ": ")
            return (name: name.text, value: value.text)
        }
        if !headers.contains(where: { $0.name == "Authorization" }) {
            headers.append(("Authorization", "Basic " + Data("sam:\(home.token)".utf8).base64EncodedString()))
        }
        var request = Request(method: method.text, path: path.text, headers: headers)
        (request.body, request.client) = (body, IPAddress(Kitchen.proxy))
        return request
    }

    private static func multiStatus(_ answer: Data) throws -> XML.Element {
        do { return try XML.read(answer) } catch {
            throw BrokenRule(rule: "a multi-status is XML", evidence: "\(error) in \(answer.text)")
        }
    }
}
