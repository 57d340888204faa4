import Foundation
import ICalendar

/// All of a task that Larder only keeps: unknown properties and parameters, alarms and time zones.
struct TaskExtras: Equatable, Sendable {
    /// What is merged as one.
    struct Field: Hashable, Sendable {
        let isInTodo: Bool
        let name: String

        fileprivate static let alarms = Field(isInTodo: true, name: "BEGIN:VALARM")
    }

    private enum Content: Equatable, Sendable {
        case property(Property)
        case component(Component)
    }

    private struct Piece: Equatable, Sendable {
        let field: Field
        var content: Content
    }

    /// Larder writes these anew.
    private static let dropped: Set = ["DTSTAMP", "LAST-MODIFIED", "SEQUENCE", "COMPLETED", Todo.version]
    /// Larder writes their values, so only their parameters are kept.
    private static let emptied: Set = ["UID", "SUMMARY", "DESCRIPTION", "STATUS", Todo.sortOrder]
    /// One client's start with another's due date may not be valid.
    private static let schedule: Set = ["DTSTART", "DUE", "DURATION"]

    private var pieces: [Piece] = []

    init() {}

    init(in calendar: Component) {
        for property in calendar.properties where !["VERSION", "PRODID"].contains(property.name) {
            add(.property(property), as: property.name, inTodo: false)
        }
        let main = calendar.mainTodo
        for (index, child) in calendar.children.enumerated() {
            if index == main {
                add(todo: child)
            } else {
                add(.component(child), as: "BEGIN:\(child.name):\(child["TZID"]?.value ?? "")", inTodo: false)
            }
        }
    }

    /// An export that was edited may hold one that cannot be read. The task then goes without.
    init(stored: String?) {
        self = stored.flatMap { try? Component(reading: Data($0.utf8)) }.map(Self.init(in:)) ?? Self()
    }

    func stored() throws -> String? {
        pieces.isEmpty ? nil : try text(around: nil)
    }

    func fields(differingFrom other: TaskExtras) -> Set<Field> {
        let (own, others) = (
            Dictionary(grouping: pieces, by: \.field), Dictionary(grouping: other.pieces, by: \.field)
        )
        return Set(own.keys).union(others.keys).filter { own[$0] != others[$0] }
    }

    mutating func take(_ fields: Set<Field>, from other: TaskExtras) {
        pieces =
            pieces.filter { !fields.contains($0.field) } + other.pieces.filter { fields.contains($0.field) }
    }

    /// Adds what an older part of the same line has and this lacks.
    mutating func inherit(from older: TaskExtras) {
        let own = Set(pieces.map(\.field))
        let alarms = pieces.filter { $0.field == .alarms }
        pieces += older.pieces.filter { $0.field == .alarms ? !alarms.contains($0) : !own.contains($0.field) }
    }

    mutating func dropFormattedDescription() {
        for (index, piece) in pieces.enumerated() {
            guard case .property(var property) = piece.content, property.name == "DESCRIPTION" else {
                continue
            }
            property.parameters.removeAll { $0.name == "ALTREP" }
            pieces[index].content = .property(property)
        }
    }

    /// A whole calendar, whose task starts with Larder's `own` properties if there are any.
    func text(around own: [Property]?) throws -> String {
        var calendar = Component(
            "VCALENDAR",
            properties: [
                Property("VERSION", value: "2.0"), Property("PRODID", value: "-//Larder//Tasks//EN"),
            ])
        var todo = Component("VTODO", properties: own ?? [])
        var exceptions: [Component] = []
        for piece in pieces {
            switch (piece.content, piece.field.isInTodo) {
            case (.property(let property), true):
                if let index = own?.firstIndex(where: { $0.name == property.name }) {
                    todo.properties[index].parameters = property.parameters
                } else if own == nil || !Self.emptied.contains(property.name) {
                    todo.properties.append(property)
                }
            case (.property(let property), false): calendar.properties.append(property)
            case (.component(let component), true): todo.children.append(component)
            case (.component(let component), false) where component.name == "VTODO":
                // Those of another part of the line have another UID.
                if own == nil || component["UID"]?.value == todo["UID"]?.value {
                    exceptions.append(component)
                }
            case (.component(let component), false): calendar.children.append(component)
            }
        }
        calendar.children += [todo] + exceptions
        return String(decoding: try calendar.written(), as: UTF8.self)
    }

    private mutating func add(todo: Component) {
        for var property in todo.properties where !Self.dropped.contains(property.name) {
            if property.name == "PERCENT-COMPLETE" && Int(property.word) == 100 { continue }
            if Self.emptied.contains(property.name) {
                guard !property.parameters.isEmpty else { continue }
                property.value = ""
            }
            add(
                .property(property), as: Self.schedule.contains(property.name) ? "DUE" : property.name,
                inTodo: true)
        }
        for child in todo.children { add(.component(child), as: "BEGIN:\(child.name)", inTodo: true) }
    }

    private mutating func add(_ content: Content, as name: String, inTodo: Bool) {
        pieces.append(Piece(field: Field(isInTodo: inTodo, name: name), content: content))
    }
}
