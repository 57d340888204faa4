import CLibXML
import Foundation

/// Builds one document's elements from libxml2's events, and keeps its first fault.
final class Reader {
    private typealias Text = UnsafePointer<xmlChar>

    private static let isReady: Void = xmlInitParser()
    /// libxml2 may quote a long stretch of the document.
    private static let longestCause = 160

    private let firstLine: Int
    private var parser: xmlParserCtxtPtr?
    private var open: [XML.Element] = []
    private var count = 0
    private var outcome: Result<XML.Element, XML.Fault>?

    init(firstLine: Int) {
        self.firstLine = firstLine
    }

    func root(of bytes: ArraySlice<UInt8>) throws(XML.Fault) -> XML.Element {
        Self.isReady
        let context = Unmanaged.passUnretained(self).toOpaque()
        // It is this thread's own, and hears also of faults of encoding, which no parser's handler does.
        xmlSetStructuredErrorFunc(context) { context, error in
            guard let error = error?.pointee, error.level.rawValue >= XML_ERR_ERROR.rawValue else { return }
            let message = error.message.map { String(cString: $0) } ?? "it is not well-formed"
            Reader.behind(context)?.note(message, line: Int(error.line))
        }
        defer { xmlSetStructuredErrorFunc(nil, nil) }
        bytes.withUnsafeBytes { bytes in
            let start = bytes.baseAddress?.assumingMemoryBound(to: CChar.self)
            guard let parser = xmlCreateMemoryParserCtxt(start, Int32(clamping: bytes.count)) else { return }
            defer { xmlFreeParserCtxt(parser) }
            self.parser = parser
            xmlCtxtUseOptions(parser, Int32(XML_PARSE_NONET.rawValue))
            parser.pointee.sax.pointee = Self.events
            parser.pointee.userData = context
            xmlParseDocument(parser)
        }
        guard let outcome else { throw XML.Fault(line: nil, cause: "it has no element") }
        return try outcome.get()
    }

    /// There is none for entities or for a DTD's declarations, so nothing can define or load one.
    private static var events: xmlSAXHandler {
        var events = xmlSAXHandler()
        events.initialized = XML_SAX2_MAGIC
        events.internalSubset = { context, _, _, _ in
            Reader.behind(context)?.stop("a DOCTYPE is not allowed, nor are entities")
        }
        events.startElementNs = { context, local, _, namespace, _, _, count, _, attributes in
            Reader.behind(context)?.start(
                local, in: namespace, attributes: .init(start: attributes, count: Int(count) * 5))
        }
        events.endElementNs = { context, _, _, _ in Reader.behind(context)?.end() }
        events.characters = { context, text, count in
            Reader.behind(context)?.add(.init(start: text, count: Int(count)))
        }
        events.cdataBlock = events.characters
        events.ignorableWhitespace = events.characters
        return events
    }

    private static func behind(_ context: UnsafeMutableRawPointer?) -> Reader? {
        context.map { Unmanaged<Reader>.fromOpaque($0).takeUnretainedValue() }
    }

    /// Each attribute is five pointers: its name, prefix and namespace, and the start and end of its value.
    private func start(_ local: Text?, in namespace: Text?, attributes: UnsafeBufferPointer<Text?>) {
        count += 1
        guard open.count < XML.deepestNesting else {
            return stop("elements nest deeper than \(XML.deepestNesting) levels")
        }
        guard count <= XML.mostElements else {
            return stop("there are more than \(XML.mostElements) elements")
        }
        let name = XML.Name(
            local.map { String(cString: $0) } ?? "",
            in: namespace.map { Self.withAmpersands(String(cString: $0)) } ?? "")
        guard max(name.local.utf8.count, name.namespace.utf8.count) <= XML.longestName else {
            return stop("a name is longer than \(XML.longestName) bytes")
        }
        var element = XML.Element(name: name)
        for at in stride(from: 0, to: attributes.count, by: 5) where attributes[at + 2] == nil {
            guard let key = attributes[at], let start = attributes[at + 3], let end = attributes[at + 4]
            else { continue }
            let value = String(decoding: UnsafeBufferPointer(start: start, count: end - start), as: UTF8.self)
            element.attributes[String(cString: key)] = Self.withAmpersands(value)
        }
        open.append(element)
    }

    /// With entities off, libxml2 leaves this one reference in an attribute's value.
    private static func withAmpersands(_ value: String) -> String {
        value.utf8.contains(UInt8(ascii: "&")) ? value.replacingOccurrences(of: "&#38;", with: "&") : value
    }

    private func add(_ text: UnsafeBufferPointer<xmlChar>) {
        if !open.isEmpty { open[open.count - 1].text += String(decoding: text, as: UTF8.self) }
    }

    private func end() {
        guard let element = open.popLast() else { return }
        if open.isEmpty {
            outcome = outcome ?? .success(element)
        } else {
            open[open.count - 1].children.append(element)
        }
    }

    private func stop(_ cause: String) {
        note(cause, line: Int(xmlSAX2GetLineNumber(parser)))
        xmlStopParser(parser)
    }

    private func note(_ message: String, line: Int) {
        if case .failure = outcome { return }
        let cause = message.unicodeScalars.prefix { $0.value >= 0x20 }.prefix(Self.longestCause)
        outcome = .failure(
            XML.Fault(
                line: line > 0 ? firstLine + line - 1 : nil, cause: String(String.UnicodeScalarView(cause))))
    }
}
