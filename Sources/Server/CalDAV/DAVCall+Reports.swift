import HTTP
import Household
import LarderCore
import XML

enum DAVReport: CaseIterable {
    case calendarQuery, multiget, syncCollection, searchableProperties

    var name: XML.Name {
        switch self {
        case .calendarQuery: .cal("calendar-query")
        case .multiget: .cal("calendar-multiget")
        case .syncCollection: .dav("sync-collection")
        case .searchableProperties: .dav("principal-search-property-set")
        }
    }
}

/// A list's token as the URI that apps expect.
enum SyncToken {
    private static let start = "urn:larder:sync:"

    static func uri(for token: String) -> String { start + token }

    /// Nil for a first sync.
    static func token(in uri: String) throws(Problem) -> String? {
        if uri.isEmpty { return nil }
        guard uri.hasPrefix(start) else { throw .staleTaskToken }
        return String(uri.dropFirst(start.count))
    }
}

/// `REPORT`. `Depth` is not read: apps leave it out or get it wrong, and each report has one meaning here.
extension DAVCall {
    /// Up to this many tasks are looked up by name. For more, reading the whole list is quicker.
    private static let mostLookups = 100

    func report() async throws -> Response {
        let body = try body()
        let asked = try AskedProperties(in: body)
        var answer = MultiStatus()
        switch (DAVReport.allCases.first { $0.name == body.name }, place) {
        case (.calendarQuery?, .list(let list)):
            let tasks = try await tasks(passing: TaskFilter(of: body), in: list, withText: asked.includeText)
            answer.add(tasks, of: list, with: asked)
        case (.calendarQuery?, .task(let list, let name)):
            let task = try await task(name, in: list, withText: true)
            if try TaskFilter(of: body).passes(task) { answer.add(.task(task), at: ownHref, with: asked) }
        case (.multiget?, .list(let list)), (.multiget?, .task(let list, _)):
            answer = try await multiget(body.all(.dav("href")).map(\.text.trimmed), in: list, with: asked)
        case (.syncCollection?, .list(let list)):
            answer = try await changes(for: body, in: list, with: asked)
        case (.searchableProperties?, _):
            // There is one principal, and so nothing to search by.
            let root: XML.Markup = "d:principal-search-property-set"
            return Response(status: 200, xml: "\(XML.Markup.opening(root))</\(root)>\n")
        default:
            throw Refusal(
                403, "unknown_report", condition: "<d:supported-report/>",
                cause: "This address does not give that report.",
                remedy: "Ask a list for calendar-query, calendar-multiget or sync-collection.")
        }
        return answer.response(to: request)
    }

    /// Reads only the texts that are to be sent, or that the filter has to look into.
    private func tasks(passing filter: TaskFilter, in list: String, withText: Bool) async throws
        -> [TaskResource]
    {
        let id = try id(list)
        if filter.glance(at: nil) == true {
            return try await households.tasks(in: id, withText: withText, as: device)
        }
        let likely = try await households.tasks(in: id, withText: false, as: device).filter {
            filter.glance(at: $0) != false
        }
        if likely.isEmpty || (!withText && likely.allSatisfy { filter.glance(at: $0) == true }) {
            return likely
        }
        let fetch: TaskFetch = withText && !filter.namesUID ? .showing : .lookingUp
        return try await tasks(including: likely.map(\.name), in: id, withText: true, for: fetch)
            .filter(filter.passes)
    }

    private func tasks(
        including names: [String], in id: ID<ShoppingList>, withText: Bool, for fetch: TaskFetch
    ) async throws
        -> [TaskResource]
    {
        let selection = names.count > Self.mostLookups ? TaskSelection.all : .named(names)
        return try await households.tasks(selection, in: id, withText: withText, for: fetch, as: device)
    }

    /// Each href comes back as it was written. A task that is named twice is answered once.
    private func multiget(_ hrefs: [String], in list: String, with asked: AskedProperties) async throws
        -> MultiStatus
    {
        var seen: Set<String> = []
        let wanted = hrefs.compactMap { href -> (href: String, name: String?)? in
            guard case .task(list, let name)? = Place(href: href, relativeTo: .list(list)) else {
                return (href, nil)
            }
            return seen.insert(name).inserted ? (href, name) : nil
        }
        let found = try await tasks(
            including: wanted.compactMap(\.name), in: id(list), withText: asked.includeText, for: .syncing)
        let tasks = Dictionary(found.map { ($0.name, $0) }) { first, _ in first }
        var answer = MultiStatus()
        for (href, name) in wanted {
            if let task = name.flatMap({ tasks[$0] }) {
                answer.add(.task(task), at: href, with: asked)
            } else {
                answer.add(missing: href)
            }
        }
        return answer
    }

    private func changes(for body: XML.Element, in list: String, with asked: AskedProperties) async throws
        -> MultiStatus
    {
        let token = try SyncToken.token(in: body[.dav("sync-token")]?.text.trimmed ?? "")
        let changes = try await households.taskChanges(
            in: id(list), since: token, withText: asked.includeText, as: device)
        if let limit = body[.dav("limit")]?[.dav("nresults")].flatMap({ Int($0.text.trimmed) }),
            changes.changed.count + changes.removed.count > limit
        {
            throw Refusal(
                507, "too_many_changes", condition: "<d:number-of-matches-within-limits/>",
                cause: "There are more changes than the limit asked for.", remedy: "Sync without a limit.")
        }
        var answer = MultiStatus()
        answer.add(changes.changed, of: list, with: asked)
        for name in changes.removed { answer.add(missing: Place.task(list: list, name: name).href) }
        answer.add(syncToken: SyncToken.uri(for: changes.token))
        return answer
    }
}
