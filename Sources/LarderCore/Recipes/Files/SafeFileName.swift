import Foundation

/// A title as a file's name without its extension, safe on Linux, macOS and Windows. It has at most 200
/// bytes, which leaves room for a number and an extension. Two titles can give one name.
package func safeFileName(_ title: String) -> String {
    var plain = String.UnicodeScalarView()
    for scalar in String(title.unicodeScalars.prefix(2000)).precomposedStringWithCanonicalMapping
        .unicodeScalars
    {
        switch scalar {
        case "/", "\\", "|": plain.append("-")
        case "\"": plain.append("'")
        case ":", "*", "?", "<", ">": plain.append(" ")
        // One could turn the extension round, and macOS refuses the other.
        case _ where scalar.properties.isBidiControl || scalar.properties.isNoncharacterCodePoint: continue
        default: plain.append(scalar)
        }
    }
    // A dot first hides a file, and a tilde marks an editor's temporary one.
    let tidy = TypedText.tidied(String(plain)).unicodeScalars.drop { ". ~".unicodeScalars.contains($0) }
    var name = ""
    for character in Substring(tidy) {
        guard name.utf8.count + character.utf8.count < 200 else { break }
        name.append(character)
    }
    while name.utf8.last == UInt8(ascii: ".") || name.utf8.last == UInt8(ascii: " ") {
        name.unicodeScalars.removeLast()
    }
    let stem = Substring(name.unicodeScalars.prefix { $0 != "." }).trimmed.uppercased()
    return name.isEmpty ? "Untitled" : windowsDevices.contains(stem) ? "_" + name : name
}

/// Windows takes these for devices, whatever extension follows.
private let windowsDevices = Set(
    ["CON", "PRN", "AUX", "NUL", "CONIN$", "CONOUT$"] + "0123456789¹²³".flatMap { ["COM\($0)", "LPT\($0)"] })
