import HTTP
import Household
import LarderCore
import XML

/// A CalDAV request from a known device. It can reach that device's household and no other.
struct DAVCall: Sendable {
    let request: Request
    let place: Place
    let device: Device
    let households: Households

    func answer() async throws -> Response {
        switch (request.method, place) {
        case ("OPTIONS", _):
            return Response(headers: ["DAV": "1, 3, calendar-access", "Allow": place.methods])
        case ("PROPFIND", _): return try await findProperties()
        case ("PROPPATCH", _): return try await patchProperties()
        case ("REPORT", _): return try await report()

        case ("GET", .task(let list, let name)), ("HEAD", .task(let list, let name)):
            return try await get(name, in: list)
        case ("PUT", .task(let list, let name)): return try await put(name, in: list)
        case ("DELETE", .task(let list, let name)): return try await delete(name, in: list)
        case ("MOVE", .task(let list, let name)): return try await move(name, in: list)

        case ("GET", _), ("HEAD", _):
            _ = try await resource()
            let note = "This is Larder's CalDAV address, and the token works. Give both to a task app.\n"
            return Response(
                headers: ["Content-Type": "text/plain; charset=utf-8"], body: .bytes(.init(note.utf8)))
        case ("DELETE", .list), ("MOVE", .list), ("COPY", .list):
            _ = try await resource()
            throw Refusal.listsAreFixed
        case ("MKCALENDAR", .list(let id)), ("MKCOL", .list(let id)):
            let exists = try await households.taskLists(as: device).contains { $0.id.rawValue == id }
            throw exists ? Refusal.wrongMethod(at: place) : Refusal.listsAreFixed
        default: throw Refusal.wrongMethod(at: place)
        }
    }

    /// The path as it was asked for, by which apps find the answer about it.
    var ownHref: String { request.path.percentEncoded(keeping: "/%") }

    func body() throws(Refusal) -> XML.Element {
        do { return try XML.read(request.body) } catch { throw .brokenXML(error) }
    }

    func body(_ root: String) throws(Refusal) -> XML.Element {
        let element = try body()
        guard element.name == .dav(root) else {
            throw .wrongBody("The body must be a \(root) element in the namespace DAV:.")
        }
        return element
    }

    /// Text that is no id names nothing, so it gets the same answer as an unknown one.
    func id(_ list: String) throws(Problem) -> ID<ShoppingList> {
        guard let id = ID<ShoppingList>(rawValue: list) else { throw .unknownTaskList }
        return id
    }

    func task(_ name: String, in list: String, withText: Bool, for fetch: TaskFetch = .showing) async throws
        -> TaskResource
    {
        let found = try await households.tasks(
            .named([name]), in: id(list), withText: withText, for: fetch, as: device)
        guard let task = found.first else { throw Problem.unknownTask }
        return task
    }

    /// What the path names.
    func resource(withText: Bool = false) async throws -> Resource {
        switch place {
        case .site, .root: .entrance
        case .principal: .principal
        case .home: .home
        case .list(let list): .list(try await households.taskList(id(list), as: device))
        case .task(let list, let name): .task(try await task(name, in: list, withText: withText))
        }
    }
}
