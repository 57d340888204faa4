import XML

/// The `prop`, `allprop` or `propname` of a request, made ready to answer for thousands of tasks.
struct AskedProperties {
    private struct Asked {
        let property: DAVProperty
        let empty: XML.Markup
        /// If it was named, its absence is reported.
        let isNamed: Bool
    }

    private enum Answer { case values, names }

    /// In bytes of names. An answer repeats them for every task.
    private static let most = 8192

    private var known: [Asked] = []
    private var unknown = XML.Markup()
    private var answer = Answer.values

    /// Nil, as for an empty body, asks for all.
    init(in request: XML.Element?) throws(Refusal) {
        let prop = request?[.dav("prop")]
        var names: Set<XML.Name> = []
        var size = 0
        for element in (prop ?? request?[.dav("include")])?.children ?? [] {
            let name = element.name
            guard names.insert(name).inserted else { continue }
            size += name.local.utf8.count + name.namespace.utf8.count + 16
            guard size <= Self.most else {
                throw .wrongBody("The properties asked for have more than \(Self.most) bytes of names.")
            }
            if let property = DAVProperty.named[name] {
                known.append(Asked(property: property, empty: .element(name), isNamed: true))
            } else {
                unknown += .element(name)
            }
        }
        guard prop == nil else { return }
        if request?[.dav("propname")] != nil { answer = .names }
        let others =
            answer == .names ? DAVProperty.allCases.filter { $0 != .calendarData } : DAVProperty.usual
        known += others.filter { !names.contains($0.name) }.map {
            Asked(property: $0, empty: .element($0.name), isNamed: false)
        }
    }

    var includeText: Bool { known.contains { $0.property == .calendarData } }

    /// Puts those that it has in `found`, and returns the others.
    func collect(of resource: Resource, in found: inout XML.Markup) -> XML.Markup {
        var (missing, values) = (unknown, XML.Markup())
        found.removeAll()
        for asked in known {
            let has =
                switch answer {
                case .values: resource.write(asked.property, to: &found)
                case .names: resource.write(asked.property, to: &values)
                }
            if has && answer == .names { found += asked.empty }
            if !has && asked.isNamed { missing += asked.empty }
        }
        return missing
    }
}
