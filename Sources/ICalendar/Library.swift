import CICal
import Foundation

/// libical, for one caller at a time: it has settings and scratch space that all share.
struct Library {
    private static let loaded: larder_ical? = {
        var functions = larder_ical()
        return larder_ical_load(&functions) ? functions : nil
    }()
    private static let lock = NSLock()

    /// Stands in for a backslash. No line may hold it otherwise.
    private static let standIn: UInt8 = 1

    private let c: larder_ical

    static func use<T>(_ body: (Library) throws(ICalendarError) -> T) throws(ICalendarError) -> T {
        guard let loaded else { throw .libraryMissing }
        lock.lock()
        defer { lock.unlock() }
        return try body(Library(c: loaded))
    }

    func escaped(_ text: String) throws(ICalendarError) -> String {
        guard let value = c.icalvalue_new_text(Self.printable(text)) else { throw Self.outOfMemory }
        defer { c.icalvalue_free(value) }
        return String(decoding: try take(c.icalvalue_as_ical_string_r(value)), as: UTF8.self)
    }

    func unescaped(_ written: String) -> String {
        guard let value = c.icalvalue_new_from_string(ICAL_TEXT_VALUE, Self.withValidEscapes(written)) else {
            return written
        }
        defer { c.icalvalue_free(value) }
        return c.icalvalue_get_text(value).map { String(cString: $0) } ?? written
    }

    /// libical would drop a backslash that escapes nothing, and the letter after it, so that one is doubled.
    /// Some apps escape colons and quotation marks, which need none.
    private static func withValidEscapes(_ written: String) -> String {
        var valid = String.UnicodeScalarView()
        var rest = written.unicodeScalars[...]
        while let scalar = rest.popFirst() {
            guard scalar == "\\" else {
                valid.append(scalar)
                continue
            }
            switch rest.first {
            case "\\", ",", ";", "n", "N": valid.append(contentsOf: [scalar, rest.removeFirst()])
            case ":", "\"": break
            default: valid.append(contentsOf: [scalar, scalar])
            }
        }
        return String(valid)
    }

    /// False if it should hold dates, times or a duration, and libical cannot read those.
    func canRead(_ property: Property) -> Bool {
        let usual = c.icalproperty_kind_to_value_kind(c.icalproperty_string_to_kind(property.name))
        let kind = property["VALUE"].map { c.icalvalue_string_to_kind($0.uppercased()) } ?? usual
        guard [ICAL_DATE_VALUE, ICAL_DATETIME_VALUE, ICAL_DURATION_VALUE].contains(kind) else { return true }
        return property.value.split(separator: ",").allSatisfy { part in
            guard let value = c.icalvalue_new_from_string(kind, String(part)) else { return false }
            c.icalvalue_free(value)
            return true
        }
    }

    /// BEGIN and END are written as properties, since libical ends a component that it does not know wrongly.
    func write(_ component: Component, to data: inout Data, depth: Int = 1) throws(ICalendarError) {
        guard depth <= Component.deepest else { throw .unwritable(fault: "the components nest too deeply") }
        data += try line(for: Property("BEGIN", value: Self.checked(component.name)))
        for property in component.properties {
            guard !["BEGIN", "END"].contains(property.name) else {
                throw .unwritable(fault: "a property is called \(property.name)")
            }
            data += try line(for: property)
        }
        for child in component.children { try write(child, to: &data, depth: depth + 1) }
        data += try line(for: Property("END", value: component.name))
    }

    /// Every property goes in as one that libical does not know, so that it is written as it is. The
    /// parameters go with the name, since libical holds only one value for each.
    private func line(for property: Property) throws(ICalendarError) -> [UInt8] {
        guard !property.value.unicodeScalars.contains(where: \.isControl)
        else { throw .unwritable(fault: "a property would not stay one line") }
        var head = try Self.checked(property.name)
        for parameter in property.parameters {
            let values = parameter.values.map { Parameter.written(value: Self.printable($0)) }
            head += ";\(try Self.checked(parameter.name))=\(values.joined(separator: ","))"
        }
        guard let handle = c.icalproperty_new(ICAL_X_PROPERTY) else { throw Self.outOfMemory }
        defer { c.icalproperty_free(handle) }
        c.icalproperty_set_x_name(handle, head)
        // The value has its escapes already, and libical would escape those again.
        let hidden = property.value.utf8.map { $0 == UInt8(ascii: "\\") ? Self.standIn : $0 }
        guard let value = c.icalvalue_new_x(String(decoding: hidden, as: UTF8.self)) else {
            throw Self.outOfMemory
        }
        c.icalproperty_set_value(handle, value)
        return try take(c.icalproperty_as_ical_string_r(handle)).map {
            $0 == Self.standIn ? UInt8(ascii: "\\") : $0
        }
    }

    private func take(_ text: UnsafeMutablePointer<CChar>?) throws(ICalendarError) -> [UInt8] {
        guard let text else { throw Self.outOfMemory }
        defer { c.icalmemory_free_buffer(text) }
        return Array(UnsafeRawBufferPointer(start: text, count: strlen(text)))
    }

    private static let outOfMemory = ICalendarError.unwritable(fault: "libical ran out of memory")

    private static func checked(_ name: String) throws(ICalendarError) -> String {
        guard name.isName else {
            throw .unwritable(fault: "a name has more than letters, digits and hyphens")
        }
        return name
    }

    private static func printable(_ text: String) -> String {
        String(text.unicodeScalars.filter { !$0.isControl || $0 == "\n" })
    }
}

extension Component {
    /// With its lines folded at 75 bytes, between characters.
    package func written() throws(ICalendarError) -> Data {
        var data = Data()
        try Library.use { library throws(ICalendarError) in try library.write(self, to: &data) }
        return data
    }
}
