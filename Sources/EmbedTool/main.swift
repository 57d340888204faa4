// EmbedTool OUTPUT ROOT FILE...
// Writes a Swift file that holds each text file as a `StaticString`, under its path below ROOT.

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
var source = "let embeddedFiles: [String: StaticString] = [\n"
let paths = CommandLine.arguments.dropFirst(3)
for path in paths {
    let name = path.dropFirst(root.count).drop { $0 == "/" }
    source += "    \(literal(String(name))): \(literal(try String(contentsOfFile: path, encoding: .utf8))),\n"
}
source += paths.isEmpty ? ":]\n" : "]\n"
try source.write(toFile: output, atomically: true, encoding: .utf8)
