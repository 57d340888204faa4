import Household
import LarderCore
import XML

/// What stands at a place, and its properties.
enum Resource {
    /// `/` and `/dav/`, which only point to the principal.
    case entrance
    case principal
    case home
    case list(TaskList)
    case task(TaskResource)

    static let taskType = "text/calendar; charset=utf-8; component=VTODO"

    /// Appends the property with its value, and says whether this has it.
    func write(_ property: DAVProperty, to markup: inout XML.Markup) -> Bool {
        // These are written thousands of times in one answer, so nothing is looked up or allocated for them.
        switch (self, property) {
        case (.task(let task), .etag): markup.append(task.etag, between: "<d:getetag>\"", "\"</d:getetag>")
        case (.task(let task), .calendarData):
            markup.append(task.text, between: "<c:calendar-data>", "</c:calendar-data>")
        case (.task, .contentType):
            markup.append(Self.taskType, between: "<d:getcontenttype>", "</d:getcontenttype>")
        case (.task, .resourceType): markup.appendLiteral("<d:resourcetype/>")
        default:
            guard let value = value(of: property) else { return false }
            markup += .element(property.name, value)
        }
        return true
    }

    private func value(of property: DAVProperty) -> XML.Markup? {
        switch (self, property) {
        case (_, .currentPrincipal): .href(.principal)
        case (.entrance, .principalURL), (.principal, .principalURL): .href(.principal)
        case (.home, .owner), (.list, .owner), (.task, .owner): .href(.principal)
        case (_, .principalCollections): .href(.root)
        case (.principal, .homeSet): .href(.home)
        case (.principal, .userAddresses): .href(.principal)

        case (.entrance, .resourceType), (.home, .resourceType): "<d:collection/>"
        case (.principal, .resourceType): "<d:collection/><d:principal/>"
        case (.list, .resourceType): "<d:collection/><c:calendar/>"

        case (.entrance, .displayName), (.principal, .displayName): "Larder"
        case (.home, .displayName): "Lists"
        case (.list(let list), .displayName): "\(list.name)"

        case (.list, .privileges), (.task, .privileges): Self.writing
        case (_, .privileges): Self.reading
        case (.list, .reports): Self.reports([.calendarQuery, .multiget, .syncCollection])
        case (.task, .reports): Self.reports([.calendarQuery, .multiget])
        case (_, .reports): Self.reports([.searchableProperties])

        case (.list(let list), .ctag): "\(list.token)"
        case (.list(let list), .etag): "\"\(list.token)\""
        case (.list(let list), .syncToken): "\(SyncToken.uri(for: list.token))"
        case (.list(let list), .color): list.color.map { "\($0)" }
        case (.list(let list), .order): list.order.map { "\(String($0))" }
        case (.list, .largestTask): "\(String(Limit.taskBytes))"
        case (.list, .components): #"<c:comp name="VTODO"/>"#
        case (.list, .dataTypes): #"<c:calendar-data content-type="text/calendar" version="2.0"/>"#
        case (.list, .collations):
            TextMatch.Collation.allCases.reduce(into: XML.Markup()) {
                $0 += "<c:supported-collation>\($1.rawValue)</c:supported-collation>"
            }
        default: nil
        }
    }

    private static let reading = privileges(["read", "read-current-user-privilege-set"])
    private static let writing = privileges([
        "read", "read-current-user-privilege-set", "write", "write-content", "write-properties", "bind",
        "unbind",
    ])

    private static func privileges(_ names: [String]) -> XML.Markup {
        names.reduce(into: XML.Markup()) { $0 += .element(.dav("privilege"), .element(.dav($1))) }
    }

    private static func reports(_ reports: [DAVReport]) -> XML.Markup {
        reports.reduce(into: XML.Markup()) {
            $0 += .element(.dav("supported-report"), .element(.dav("report"), .element($1.name)))
        }
    }
}
