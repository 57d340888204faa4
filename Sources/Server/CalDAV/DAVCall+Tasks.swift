import HTTP
import Household
import LarderCore

/// `GET`, `PUT`, `DELETE` and `MOVE` of one task.
extension DAVCall {
    func get(_ name: String, in list: String) async throws -> Response {
        let task = try await task(name, in: list, withText: true)
        guard etags("If-Match")?.include(task.etag) != false else { throw Problem.taskPreconditionFailed }
        // A proxy that compresses would change the ETag.
        let headers = [
            "ETag": "\"\(task.etag)\"", "Content-Type": Resource.taskType,
            "Cache-Control": "no-store, no-transform",
        ]
        if etags("If-None-Match")?.include(task.etag) == true {
            return Response(status: 304, headers: headers)
        }
        return Response(headers: headers, body: .bytes(.init(task.text.utf8)))
    }

    func put(_ name: String, in list: String) async throws -> Response {
        let receipt = try await households.putTask(
            request.body, named: Self.checked(name), in: id(list), if: precondition(for: name, in: list),
            as: device)
        var response = Response(status: receipt.isNew ? 201 : 204)
        response.headers["ETag"] = receipt.etag.map { "\"\($0)\"" }
        return response
    }

    func delete(_ name: String, in list: String) async throws -> Response {
        try await households.deleteTask(
            named: name, in: id(list), if: precondition(for: name, in: list), as: device)
        return Response(status: 204)
    }

    /// To another list, and never over another task. Sending a task to a new list is what moves it.
    func move(_ name: String, in list: String) async throws -> Response {
        let destination = request.header("Destination").flatMap { Place(href: $0, relativeTo: .list(list)) }
        guard case .task(let newList, let newName)? = destination, newList != list else {
            throw Refusal(
                400, "wrong_destination",
                cause: "The Destination header names no task's address in another list.",
                remedy: "Give one such as /dav/lists/LIST/NAME.")
        }
        let task = try await task(name, in: list, withText: true, for: .lookingUp)
        guard etags("If-Match")?.include(task.etag) != false else { throw Problem.taskPreconditionFailed }
        do {
            _ = try await households.putTask(
                .init(task.text.utf8), named: Self.checked(newName), in: id(newList), if: .absent, as: device)
        } catch let problem as Problem where problem == .unknownTaskList {
            throw Refusal(
                409, problem.code, cause: "The list to move to does not exist.", remedy: problem.remedy)
        }
        return Response(status: 201)
    }

    /// An app could not ask for such a name again.
    private static func checked(_ name: String) throws(Refusal) -> String {
        guard name != ".", name != "..", name.utf8.allSatisfy({ $0 >= 0x20 }) else {
            throw Refusal(
                400, "wrong_name",
                cause: "A task's name cannot be a dot or two, or hold a control character.",
                remedy: "Use a name such as its UID with .ics after it.")
        }
        return name
    }

    private func precondition(for name: String, in list: String) async throws -> TaskPrecondition {
        switch (etags("If-Match"), etags("If-None-Match")) {
        case (nil, nil): return .none
        case (nil, .any?): return .absent
        case (_?, .any?): throw Problem.taskPreconditionFailed
        case (let wanted, let unwanted):
            if let unwanted {
                let there = try await households.tasks(
                    .named([name]), in: id(list), withText: false, as: device)
                if there.contains(where: { unwanted.include($0.etag) }) {
                    throw Problem.taskPreconditionFailed
                }
            }
            if case .listed(let etags)? = wanted { return .matches(etags) }
            return wanted == nil ? .none : .present
        }
    }

    private func etags(_ header: String) -> ETags? {
        request.header(header).map(ETags.init)
    }
}

/// The value of `If-Match` or `If-None-Match`.
private enum ETags {
    case any
    case listed([String])

    private static let most = 16

    /// A proxy may have made a tag weak, and some apps drop the quotes.
    init(_ header: String) {
        let tags = header.split(separator: ",").prefix(Self.most).map { String($0).trimmed }
        self =
            tags == ["*"]
            ? .any
            : .listed(tags.map { String($0.dropFirst($0.hasPrefix("W/") ? 2 : 0).filter { $0 != "\"" }) })
    }

    func include(_ etag: String) -> Bool {
        if case .listed(let tags) = self { tags.contains(etag) } else { true }
    }
}
