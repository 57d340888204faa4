import XML

extension XML.Name {
    static func dav(_ local: String) -> XML.Name { XML.Name(local, in: "DAV:") }
    static func cal(_ local: String) -> XML.Name { XML.Name(local, in: "urn:ietf:params:xml:ns:caldav") }
    static func calendarServer(_ local: String) -> XML.Name {
        XML.Name(local, in: "http://calendarserver.org/ns/")
    }
    static func apple(_ local: String) -> XML.Name { XML.Name(local, in: "http://apple.com/ns/ical/") }
}

extension XML.Markup {
    private static let prefixes = [
        XML.Name.dav("").namespace: "d", XML.Name.cal("").namespace: "c",
        XML.Name.calendarServer("").namespace: "s", XML.Name.apple("").namespace: "a",
    ]

    /// The start of a document, which declares the prefixes that the markup in this folder uses.
    static func opening(_ root: XML.Markup) -> XML.Markup {
        """
        <?xml version="1.0" encoding="utf-8"?>
        <\(root) xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav" \
        xmlns:s="http://calendarserver.org/ns/" xmlns:a="http://apple.com/ns/ical/">
        """
    }

    static func element(_ name: XML.Name, _ content: XML.Markup = XML.Markup()) -> XML.Markup {
        XML.Markup(name, prefixes: prefixes, content: content)
    }

    static func href(_ place: Place) -> XML.Markup { "<d:href>\(place.href)</d:href>" }
}
