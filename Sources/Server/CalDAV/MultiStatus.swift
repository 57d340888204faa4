import HTTP
import Household
import XML

/// A 207 answer, written as it grows.
struct MultiStatus {
    private var markup = XML.Markup.opening("d:multistatus")
    /// The properties of the resource at hand. One buffer serves them all.
    private var found = XML.Markup()

    /// About what a task takes, in bytes, beside its text.
    private static let roomForTask = 400

    /// Each property that was asked for is in a 200 or a 404, whatever `Brief` and `Prefer` say.
    mutating func add(_ resource: Resource, at href: String, with asked: AskedProperties) {
        let missing = asked.collect(of: resource, in: &found)
        add(href, granted: found, refused: missing, as: "404 Not Found")
    }

    mutating func add(_ tasks: [TaskResource], of list: String, with asked: AskedProperties) {
        let start = Place.list(list).href
        markup.reserveRoom(forMoreBytes: tasks.reduce(0) { $0 + $1.text.utf8.count + Self.roomForTask })
        for task in tasks { add(.task(task), at: start + task.name.percentEncoded(), with: asked) }
    }

    mutating func add(_ href: String, granted: XML.Markup, refused: XML.Markup, as refusal: StaticString) {
        markup.append(href, between: "<d:response><d:href>", "</d:href>")
        if !granted.isEmpty || refused.isEmpty { add(granted, status: "200 OK") }
        if !refused.isEmpty { add(refused, status: refusal) }
        markup.appendLiteral("</d:response>\n")
    }

    mutating func add(missing href: String) {
        markup +=
            "<d:response><d:href>\(href)</d:href><d:status>HTTP/1.1 404 Not Found</d:status></d:response>\n"
    }

    mutating func add(syncToken: String) {
        markup += "<d:sync-token>\(syncToken)</d:sync-token>"
    }

    /// Tasks are so alike that the quickest compression does nearly as well as the usual.
    consuming func response(to request: Request) -> Response {
        markup.appendLiteral("</d:multistatus>\n")
        let response = Response(status: 207, xml: markup)
        return request.acceptsGzip ? response.gzipped(.quick) : response
    }

    private mutating func add(_ properties: XML.Markup, status: StaticString) {
        markup.appendLiteral("<d:propstat><d:prop>")
        markup += properties
        markup.appendLiteral("</d:prop><d:status>HTTP/1.1 ")
        markup.appendLiteral(status)
        markup.appendLiteral("</d:status></d:propstat>")
    }
}

extension Response {
    init(status: Int, xml: XML.Markup) {
        self.init(
            status: status, headers: ["Content-Type": "application/xml; charset=utf-8"],
            body: .bytes(xml.data))
    }
}
