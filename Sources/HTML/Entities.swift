import CLibXML

package enum Entities {
    /// In one text. libxml2 searches its whole table for each.
    private static let mostEntities = 20_000

    /// Replaces `&eacute;`, `&#233;` and `&#xE9;`, and leaves what is no entity as it is.
    package static func decode(_ text: String) -> String {
        guard text.utf8.contains(UInt8(ascii: "&")) else { return text }
        var (decoded, count) = ([UInt8](), 0)
        var rest = Array(text.utf8)[...]
        while let byte = rest.popFirst() {
            if byte == UInt8(ascii: "&") { count += 1 }
            if byte == UInt8(ascii: "&"), count < mostEntities,
                let end = rest.prefix(20).firstIndex(of: UInt8(ascii: ";")),
                let scalar = scalar(named: String(decoding: rest[..<end], as: UTF8.self))
            {
                decoded += String(scalar).utf8
                rest = rest[(end + 1)...]
            } else {
                decoded.append(byte)
            }
        }
        return String(decoding: decoded, as: UTF8.self)
    }

    private static func scalar(named name: String) -> Unicode.Scalar? {
        guard name.hasPrefix("#") else {
            return newer[name] ?? htmlEntityLookup(name).flatMap { Unicode.Scalar($0.pointee.value) }
        }
        let isHex = name.hasPrefix("#x") || name.hasPrefix("#X")
        return UInt32(name.dropFirst(isHex ? 2 : 1), radix: isHex ? 16 : 10).flatMap(Unicode.Scalar.init)
    }

    /// The fractions and punctuation of HTML 5, which libxml2 does not know.
    private static let newer: [String: Unicode.Scalar] = [
        "half": "½", "frac13": "⅓", "frac23": "⅔", "frac15": "⅕", "frac25": "⅖", "frac35": "⅗", "frac45": "⅘",
        "frac16": "⅙", "frac56": "⅚", "frac18": "⅛", "frac38": "⅜", "frac58": "⅝", "frac78": "⅞",
        "comma": ",", "period": ".", "colon": ":", "semi": ";", "excl": "!", "quest": "?", "lpar": "(",
        "rpar": ")", "lsqb": "[", "rsqb": "]", "sol": "/", "num": "#", "percnt": "%", "ast": "*", "plus": "+",
        "equals": "=", "lowbar": "_", "vert": "|", "dollar": "$", "commat": "@", "hyphen": "-", "dash": "-",
        "rsquor": "’", "rdquor": "”", "NewLine": "\n", "Tab": "\t", "ZeroWidthSpace": "\u{200B}",
    ]
}
