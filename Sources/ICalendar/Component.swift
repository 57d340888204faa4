import Foundation

/// A calendar, or a part of one such as an event, a to-do or an alarm. Reading and writing keep everything,
/// known or not, in its order. Names are in capitals.
package struct Component: Equatable, Sendable {
    /// Of components inside each other. Calendars have three levels.
    static let deepest = 16

    package let name: String
    package var properties: [Property]
    package var children: [Component]

    package init(_ name: String, properties: [Property] = [], children: [Component] = []) {
        self.name = name.uppercased()
        self.properties = properties
        self.children = children
    }

    /// The first of that name.
    package subscript(name: String) -> Property? {
        let name = name.uppercased()
        return properties.first { $0.name == name }
    }
}

package struct Property: Equatable, Sendable {
    package let name: String
    package var parameters: [Parameter]
    /// As the file has it, such as `20270112` or `Salt\, flaky`.
    package var value: String

    package init(_ name: String, value: String, parameters: [Parameter] = []) {
        self.name = name.uppercased()
        self.value = value
        self.parameters = parameters
    }

    /// Any text stays text, but for control characters other than tabs and line breaks, which are dropped.
    package init(_ name: String, text: String, parameters: [Parameter] = []) throws(ICalendarError) {
        let value = try Library.use { library throws(ICalendarError) in try library.escaped(text) }
        self.init(name, value: value, parameters: parameters)
    }

    /// A value that is a name or a number, without spaces around it.
    package var word: String { value.trimmingCharacters(in: .whitespaces) }

    /// The value without its escapes.
    package func text() throws(ICalendarError) -> String {
        try Library.use { library throws(ICalendarError) in library.unescaped(value) }
    }

    /// The first value of that parameter.
    package subscript(parameter: String) -> String? {
        let name = parameter.uppercased()
        return parameters.first { $0.name == name }?.values.first
    }
}

package struct Parameter: Equatable, Sendable {
    package let name: String
    /// Without quotes or escapes.
    package var values: [String]

    package init(_ name: String, _ values: [String]) {
        self.name = name.uppercased()
        self.values = values
    }
}

package enum ICalendarError: Error, Equatable, CustomStringConvertible {
    case libraryMissing
    /// Lines are counted from 1, as an editor shows them.
    case broken(line: Int, fault: String)
    case unwritable(fault: String)

    package var description: String {
        switch self {
        case .libraryMissing: "libical is not installed"
        case .broken(let line, let fault): "line \(line) \(fault)"
        case .unwritable(let fault): fault
        }
    }
}

extension StringProtocol {
    /// Whether a component, a property or a parameter can be called this.
    var isName: Bool {
        !isEmpty
            && utf8.allSatisfy {
                switch Unicode.Scalar($0) {
                case "a"..."z", "A"..."Z", "0"..."9", "-", "_": true
                default: false
                }
            }
    }
}

extension Unicode.Scalar {
    /// Whether no line may hold it.
    var isControl: Bool { (value < 0x20 && self != "\t") || value == 0x7F }
}
