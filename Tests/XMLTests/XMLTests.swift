import Foundation
import TestSupport
import Testing
import XML

struct XMLTests {
    func read(_ text: String) throws(XML.Fault) -> XML.Element { try XML.read(Data(text.utf8)) }

    @Test func prefixesDoNotMatterAndNamespacesDo() throws {
        let plain = try read(#"<a xmlns="DAV:"><b n="x &amp; y">1 &lt; <![CDATA[<2>]]></b></a>"#)
        #expect(
            try plain
                == read(#"<p:a xmlns:p="DAV:"><q:b xmlns:q="DAV:" n="x &#38; y">1 &lt; &lt;2></q:b></p:a>"#))
        let child = try #require(plain[XML.Name("b", in: "DAV:")])
        #expect(child.text == "1 < <2>" && child.attributes == ["n": "x & y"])
        #expect(plain[XML.Name("b", in: "")] == nil)
    }

    @Test func aDocumentReadsTheSameHoweverItWasSaved() throws {
        let clean = try read("<a>é\n</a>")
        #expect(try read("\u{FEFF}<a>é\r\n</a>") == clean)
        #expect(try read("\r\n <?xml version=\"1.0\"?><a>é\n</a>\r\n") == clean)
        #expect(try XML.read(#require("<a>é\n</a>".data(using: .utf16))) == clean)
        let latin = "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?><a>é\n</a>"
        #expect(try XML.read(#require(latin.data(using: .isoLatin1))) == clean)
    }

    @Test(arguments: [
        ("\n<a>\n<b></a>", "line 3: Opening and ending tag mismatch"),
        ("<a/><b/>", "line 1: Extra content"),
        ("<d:a/>", "prefix d on a is not defined"),
        ("<a>&nbsp;</a>", "'nbsp' not defined"),
        ("<!DOCTYPE a [<!ENTITY e 'x'>]><a>&e;</a>", "DOCTYPE"),
        (" \n", "empty"),
        ("<a\(String(repeating: "a", count: 256))/>", "longer than 256"),
    ])
    func aFaultNamesItsCause(document: String, cause: String) {
        #expect(#expect(throws: XML.Fault.self) { try read(document) }?.description.contains(cause) == true)
    }

    @Test func limitsHoldExactly() throws {
        func nested(_ depth: Int) -> String {
            String(repeating: "<a>", count: depth) + String(repeating: "</a>", count: depth)
        }
        func fault(_ text: String) -> String {
            #expect(throws: XML.Fault.self) { try read(text) }?.cause ?? ""
        }
        #expect(try read(nested(64)).children.count == 1)
        #expect(fault(nested(65)).contains("64 levels"))
        #expect(fault("<a>\(String(repeating: "<b/>", count: 20_000))</a>").contains("20000 elements"))
        #expect(fault("<a\((0...20_000).map { " a\($0)=''" }.joined())/>").contains("20000 attributes"))
        #expect(fault("<a>\(String(repeating: " ", count: XML.largestDocument))</a>").contains("2 MB"))
    }

    @Test func anyTextReadsBackButForWhatXMLCannotHold() throws {
        var random = SeededRandom(seed: 1)
        let kept = Array("a <>&\"']\r\n\té🍎\u{7F}\u{85}\u{FFFD}\u{FEFF}".unicodeScalars)
        let lost = Array("\0\u{1}\u{1B}\u{FFFE}\u{FFFF}".unicodeScalars)
        for _ in 1...500 {
            let scalars = (0..<Int.random(in: 0...12, using: &random)).map { _ in
                (kept + lost).randomElement(using: &random)!
            }
            let markup: XML.Markup = "<a>\(String(String.UnicodeScalarView(scalars)))</a>"
            let expected = scalars.map { lost.contains($0) ? "\u{FFFD}" : $0 }
            #expect(try Array(XML.read(markup.data).text.unicodeScalars) == expected)
        }
    }

    @Test func escapesAreWholeAnywhereInALongText() throws {
        for start in 0...12 {
            let text = String(repeating: "a", count: start) + String(repeating: "\"é\r\u{FFFF}", count: 400)
            let markup: XML.Markup = "<a>\(text)</a>"
            #expect(try XML.read(markup.data).text == text.replacing("\u{FFFF}", with: "\u{FFFD}"))
        }
    }

    @Test(arguments: ["", "DAV:", "http://example.org/?a&b", "http://www.w3.org/XML/1998/namespace"])
    func anElementKeepsItsNamespace(namespace: String) throws {
        let name = XML.Name("é", in: namespace)
        #expect(try XML.read(XML.Markup(name, prefixes: [:], content: "x").data).name == name)
    }

    @Test func mangledXMLIsReadOrRefusedWithACause() {
        let document = Array(
            """
            <?xml version="1.0" encoding="utf-8"?><c:query xmlns="DAV:" xmlns:c="urn:c"><prop><getetag/></prop>
            <c:filter name="é &amp;" c:x='1'><!-- note --><c:match>a&#13;<![CDATA[b]]></c:match></c:filter></c:query>
            """.utf8)
        let splinters = [
            "<", ">", "&", "\"", "<!DOCTYPE a>", "</a>", "xmlns=''", ":", "\0", "UTF-16", "<?", "]]>",
        ]
        var random = SeededRandom(seed: 2)
        var readable = 0
        for _ in 1...5000 {
            var bytes = document
            for _ in 0...Int.random(in: 0...2, using: &random) {
                let at = Int.random(in: 0...bytes.count, using: &random)
                let stretch = at..<min(bytes.count, at + Int.random(in: 0...8, using: &random))
                switch Int.random(in: 0...3, using: &random) {
                case 0: bytes.replaceSubrange(stretch, with: splinters.randomElement(using: &random)!.utf8)
                case 1: bytes.replaceSubrange(stretch, with: [UInt8.random(in: 0...255, using: &random)])
                case 2: bytes.insert(contentsOf: Array(bytes[stretch]), at: at)
                default: bytes.removeSubrange(at...)
                }
            }
            do {
                // Whatever name was read can be written into an answer.
                let name = try XML.read(Data(bytes)).name
                #expect((try? XML.read(XML.Markup(name, prefixes: [:]).data))?.name == name)
                readable += 1
            } catch {
                #expect(!error.cause.isEmpty)
            }
        }
        #expect((1..<2500).contains(readable))
    }
}
