import CLibXML

/// Collects libxml2's events, which is faster than letting it build a tree of its own.
final class TreeBuilder {
    /// libxml2 searches every open element for each closing tag.
    private static let deepestNesting = 512
    /// Empty elements that are newer than libxml2's HTML 4, so that it waits for their end.
    private static let newVoids: Set = ["source", "track", "wbr"]
    static let isReady: Void = xmlInitParser()

    private(set) var nodes = [HTMLDocument.Node(name: "#root", parent: 0, end: 1)]
    private(set) var isWhole = true
    private var open = [0]
    private var text: [UInt8] = []
    private var parser: htmlParserCtxtPtr?

    init(parsing markup: [UInt8]) {
        Self.isReady
        markup.withUnsafeBytes { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            guard let parser = htmlCreateMemoryParserCtxt(start, Int32(clamping: bytes.count)) else { return }
            defer { htmlFreeParserCtxt(parser) }
            self.parser = parser
            parser.pointee.sax.pointee = Self.events
            parser.pointee.userData = Unmanaged.passUnretained(self).toOpaque()
            let options = [HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_NONET, HTML_PARSE_IGNORE_ENC]
            htmlCtxtUseOptions(parser, Int32(options.reduce(XML_PARSE_HUGE.rawValue) { $0 | $1.rawValue }))
            // Without a name, libxml2 would take the first byte above 127 as a sign of Latin-1.
            parser.pointee.encoding = UnsafePointer(xmlCharStrdup("UTF-8"))
            xmlSwitchEncoding(parser, XML_CHAR_ENCODING_UTF8)
            htmlParseDocument(parser)
        }
        endText()
        for index in open { nodes[index].end = nodes.count }
    }

    private static var events: htmlSAXHandler {
        var events = htmlSAXHandler()
        events.startElement = { TreeBuilder.at($0)?.start($1, attributes: $2) }
        events.endElement = { builder, _ in TreeBuilder.at(builder)?.end() }
        events.characters = { TreeBuilder.at($0)?.text += UnsafeBufferPointer(start: $1, count: Int($2)) }
        events.ignorableWhitespace = events.characters
        return events
    }

    private static func at(_ pointer: UnsafeMutableRawPointer?) -> TreeBuilder? {
        pointer.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    private func start(
        _ name: UnsafePointer<xmlChar>?, attributes: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?
    ) {
        endText()
        guard let name, let parent = open.last, open.count < Self.deepestNesting else {
            isWhole = false
            return xmlStopParser(parser)
        }
        var node = HTMLDocument.Node(name: String(cString: name), parent: parent, end: nodes.count + 1)
        var pair = attributes
        while let current = pair, let key = current[0] {
            node.attributes.append((String(cString: key), current[1].map { String(cString: $0) } ?? ""))
            pair = current + 2
        }
        open.append(Self.newVoids.contains(node.name) ? parent : nodes.count)
        nodes.append(node)
    }

    private func end() {
        endText()
        if open.count > 1 { nodes[open.removeLast()].end = nodes.count }
    }

    private func endText() {
        guard !text.isEmpty, let parent = open.last else { return }
        let words = text.allSatisfy { $0 <= 0x20 } ? " " : String(decoding: text, as: UTF8.self)
        nodes.append(.init(name: "", parent: parent, end: nodes.count + 1, text: words))
        text.removeAll(keepingCapacity: true)
    }
}
