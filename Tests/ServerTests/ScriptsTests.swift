import Foundation
import Testing

@testable import Server

struct ScriptsTests {
    private func joined(_ sources: [String: String]) throws -> (first: String, later: String) {
        let all = sources.merging(["/install/later.js": "export function loadLater() {}"]) { own, _ in own }
        let scripts = try Scripts(from: "/app.js", in: all.mapValues { Data($0.utf8) })
        return (
            String(decoding: scripts.first, as: UTF8.self), String(decoding: scripts.later, as: UTF8.self)
        )
    }

    private func stripped(_ source: String) -> String {
        Token.all(in: Data(source.utf8)).map { $0.gap + $0.text }.joined()
    }

    @Test(arguments: [
        ("a; // b\n    c;", "a;\nc;"),
        ("a/** b */c", "a c"),
        ("return /* a\n*/ b", "return\nb"),
        ("a = b / c; // d / e", "a=b / c;"),
        ("f(\n  a - -b,\n  c ? d : e\n)", "f(a - -b,c?d:e\n)"),
        ("`a ${{ b: `c` /* d */ }.b} // e`", "`a ${{b:`c`}.b} // e`"),
    ])
    func commentsAndIndentationGo(source: String, expected: String) {
        #expect(stripped(source) == expected)
    }

    @Test(arguments: [
        #"a("http://b  /* c */",'d\'//',"é  · \"//")"#, "`a\n    // b\n`",
        #"a(/[/"]\/*  b/g,(c)=> /'  '/)"#,
    ])
    func literalsStay(source: String) {
        #expect(stripped(source) == source)
    }

    @Test func modulesComeOnceAndAfterWhatTheyImport() throws {
        let (first, later) = try joined([
            "/app.js": #"import { a, b as c } from "./ui/a.js"; import "./b.js"; import("./ui/lazy.js");"#,
            "/ui/a.js":
                #"import "../b.js"; export async function a() {} export const { x: b, d } = e.import;"#,
            "/b.js": "once({ export: 1 });",
            "/ui/lazy.js": #"import { a } from "./a.js"; export class Lazy extends a {}"#,
            "/unused.js": "unused();",
        ])
        #expect(first.ranges(of: "once({export:1})").count == 1)
        #expect(first.contains("= {$b$js,$ui$a$js,$install$later$js};"))
        #expect(first.contains("return {a,b,d};") && first.contains("const {a,b:c} = $ui$a$js;"))
        #expect(
            first.contains("loadLater().then((it) => it.modules.$ui$lazy$js);") && !first.contains("Lazy"))
        #expect(later.contains("return {Lazy};") && !later.contains("once") && !later.contains("unused"))
    }

    @Test(arguments: [
        (#"import "./gone.js";"#, "Web/gone.js is missing"),
        (#"import "./app.js";"#, "Web/app.js imports itself by way of /a.js"),
        (#"import * as b from "./b.js";"#, "Web/a.js has an import"),
        ("export let a = 1;", "Web/a.js has an export"),
        ("export default a;", "Web/a.js has an export"),
    ])
    func whatCannotBeJoinedIsNamed(source: String, complaint: String) {
        let error = #expect(throws: Scripts.CannotJoin.self) {
            try joined(["/app.js": #"import "./a.js";"#, "/a.js": source])
        }
        #expect(error?.description.hasPrefix(complaint) == true)
    }

    @Test func stylesComeInOrderAndWithoutComments() {
        let sources = [
            "/screens/a.css": "/* one\n   two */\nc {\n  d: e; /* f */\n}\n", "/ui/a.css": "/* g */ b {}\n",
            "/ui/base.css": "a {}\n", "/app.js": "h",
        ]
        let sheet = stylesheet(joining: sources.mapValues { Data($0.utf8) })
        #expect(String(decoding: sheet, as: UTF8.self) == "\na {} b {}\nc {\nd: e; /* f */\n}")
    }

    @Test func stylesOfLazyFoldersComeWithTheirCode() throws {
        let sources = ["/ui/a.css": "a {}", "/screens/book/b.css": #"b { content: "x" }"#]
        let styles = Styles(in: sources.mapValues { Data($0.utf8) }, beside: ["/app.js", "/ui/row.js"])
        #expect(String(decoding: styles.first, as: UTF8.self) == "\na {}")
        #expect(try String(decoding: styles.laterScript, as: UTF8.self).contains(#"b { content: \"x\" }"#))
    }

    @Test func theAppCanBeJoined() {
        #expect(throws: Never.self) { try Release.current.get() }
    }
}
