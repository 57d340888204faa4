// EmbedTool OUTPUT ROOT FILE...
// Writes a Swift file that holds each file as a `StaticString`, under its path below ROOT. A literal can
// hold only text, so any other file is written in Base64, with ".base64" after its path.

import Foundation

func literal(_ text: String) -> String {
    var escaped = "\""
    for scalar in text.unicodeScalars {
        if scalar.value < 0x20 || scalar.value == 0x7F || scalar == "\"" || scalar == "\\" {
            escaped += "\\u{\(String(scalar.value, radix: 16))}"
        } else {
            escaped.unicodeScalars.append(scalar)
        }
    }
    return escaped + "\""
}

let (output, root) = (CommandLine.arguments[1], CommandLine.arguments[2])
let entries = try CommandLine.arguments.dropFirst(3).map { path in
    let name = String(path.dropFirst(root.count).drop { $0 == "/" })
    let bytes = try Data(contentsOf: URL(fileURLWithPath: path))
    let text = String(decoding: bytes, as: UTF8.self)
    let (key, value) =
        text.utf8.elementsEqual(bytes) ? (name, text) : (name + ".base64", bytes.base64EncodedString())
    return "    \(literal(key)): \(literal(value)),\n"
}
let source = "let embeddedFiles: [String: StaticString] = [\n\(entries.isEmpty ? ":" : entries.joined())]\n"
try source.write(toFile: output, atomically: true, encoding: .utf8)
