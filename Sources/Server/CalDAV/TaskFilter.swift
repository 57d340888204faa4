import Household
import ICalendar
import XML

/// The `filter` of a `calendar-query`.
enum TaskFilter {
    /// Nil asks that there be none of that name. Otherwise one of them must pass all the tests.
    case component(String, [TaskFilter]?)
    case property(String, [TaskFilter]?)
    case parameter(String, [TaskFilter]?)
    case text(TextMatch)
    case time(TimeRange)

    private static let mostTests = 32

    /// Without a filter, everything passes.
    init(of query: XML.Element) throws(Refusal) {
        guard let top = query[.cal("filter")]?[.cal("comp-filter")] else {
            self = .component("VCALENDAR", [])
            return
        }
        var room = Self.mostTests
        self = try Self.test(top, room: &room)
    }

    private static func test(_ element: XML.Element, room: inout Int) throws(Refusal) -> TaskFilter {
        room -= 1
        guard room >= 0 else { throw .wrongFilter("A filter can have at most \(mostTests) tests.") }
        let kind: (String, [TaskFilter]?) -> TaskFilter
        let allowed: [String]
        switch element.name.local {
        case "text-match": return .text(try TextMatch(element))
        case "time-range": return .time(try TimeRange(element))
        case "comp-filter":
            (kind, allowed) = (TaskFilter.component, ["comp-filter", "prop-filter", "time-range"])
        case "prop-filter":
            (kind, allowed) = (TaskFilter.property, ["param-filter", "text-match", "time-range"])
        default: (kind, allowed) = (TaskFilter.parameter, ["text-match"])
        }
        guard let name = element.attributes["name"]?.uppercased() else {
            throw .wrongFilter("A \(element.name.local) has no name.")
        }
        if element[.cal("is-not-defined")] != nil { return kind(name, nil) }
        var tests: [TaskFilter] = []
        for child in element.children where child.name.namespace == element.name.namespace {
            guard allowed.contains(child.name.local) else {
                throw .wrongFilter(
                    "A \(element.name.local) can hold only: \(allowed.joined(separator: ", ")).")
            }
            tests.append(try test(child, room: &room))
        }
        return kind(name, tests)
    }

    /// The task needs its text only if `glance` has no answer.
    func passes(_ task: TaskResource) throws -> Bool {
        if let verdict = glance(at: task) { return verdict }
        let calendar = try Component(reading: .init(task.text.utf8))
        return try passes(Component("ROOT", children: [calendar]))
    }

    /// The answer, if it can be had without the task's text, as it can for all that the usual apps ask.
    /// Without a task, the answer that holds for every task, if there is one.
    func glance(at task: TaskResource?) -> Bool? {
        guard case .component("VCALENDAR", let tests?) = self else { return false }
        return Self.all(tests) { test in
            switch test {
            case .component("VTODO", let tests):
                tests.map { Self.all($0) { $0.glance(inside: task) } } ?? false
            case .component("VEVENT", let tests), .component("VJOURNAL", let tests): tests == nil
            default: nil
            }
        }
    }

    /// Whether it asks for a task by its UID, as an app does that is about to write to it.
    var namesUID: Bool {
        switch self {
        case .component(_, let tests): tests?.contains(where: \.namesUID) == true
        case .property("UID", let tests): tests?.isEmpty == false
        case .property, .parameter, .text, .time: false
        }
    }

    private func glance(inside task: TaskResource?) -> Bool? {
        guard let task, case .property(let name, let tests) = self else { return nil }
        let value: String
        switch name {
        case "UID": value = task.uid
        case "STATUS": value = task.isCompleted ? "COMPLETED" : "NEEDS-ACTION"
        case "COMPLETED" where tests?.isEmpty != false: return task.isCompleted == (tests != nil)
        default: return nil
        }
        guard let tests else { return false }
        return Self.all(tests) { if case .text(let match) = $0 { match.matches(value) } else { nil } }
    }

    /// Nil if none fails and some have no answer.
    private static func all(_ tests: [TaskFilter], by check: (TaskFilter) -> Bool?) -> Bool? {
        var verdict: Bool? = true
        for test in tests {
            switch check(test) {
            case false?: return false
            case nil: verdict = nil
            case true?: break
            }
        }
        return verdict
    }

    private func passes(_ component: Component) throws -> Bool {
        switch self {
        case .component(let name, let tests):
            try Self.any(component.children.filter { $0.name == name }, passes: tests) { try $0.passes($1) }
        case .property(let name, let tests):
            try Self.any(component.properties.filter { $0.name == name }, passes: tests) { try $0.passes($1) }
        case .time(let range): range.overlaps(component)
        case .parameter, .text: false
        }
    }

    private func passes(_ property: Property) throws -> Bool {
        switch self {
        case .parameter(let name, let tests):
            try Self.any(property.parameters.filter { $0.name == name }.flatMap(\.values), passes: tests) {
                if case .text(let match) = $0 { match.matches($1) } else { false }
            }
        case .text(let match): match.matches(try property.text())
        case .time(let range): range.holds(property)
        case .component, .property: false
        }
    }

    private static func any<Part>(
        _ parts: [Part], passes tests: [TaskFilter]?, by check: (TaskFilter, Part) throws -> Bool
    ) throws -> Bool {
        guard let tests else { return parts.isEmpty }
        return try parts.contains { part in try tests.allSatisfy { try check($0, part) } }
    }
}
