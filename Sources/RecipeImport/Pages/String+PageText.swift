import Foundation

/// These work on bytes and scalars, since every line of a page comes through them.
extension String {
    /// With single spaces, and without invisible characters, check boxes and bullets.
    var squeezed: String {
        var bytes: [UInt8] = []
        bytes.reserveCapacity(utf8.count)
        var needsSpace = false
        for scalar in unicodeScalars {
            switch scalar.value {
            case 0xAD, 0x200B, 0x2060, 0xFEFF, 0x25A1, 0x25A2, 0x2610, 0xE000...0xF8FF: continue
            case 0x2022 where bytes.isEmpty, 0xB7 where bytes.isEmpty, 0x25CF where bytes.isEmpty: continue
            case 0...0x20, 0x7F...0xA0, 0x2000...0x200A, 0x2028, 0x2029, 0x202F, 0x3000:
                needsSpace = !bytes.isEmpty
            default:
                if needsSpace { bytes.append(0x20) }
                needsSpace = false
                bytes.append(scalar)
            }
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    /// Its runs of letters and of digits, in lower case. Chinese and Japanese have no spaces, so each sign is one.
    var terms: [String] {
        var (terms, term, last) = ([String](), [UInt8](), Unicode.Scalar.Sort.mark)
        func endTerm() {
            if !term.isEmpty { terms.append(String(decoding: term, as: UTF8.self)) }
            term.removeAll(keepingCapacity: true)
        }
        for scalar in folded.unicodeScalars {
            let sort = scalar.sort
            if sort != last || sort == .sign { endTerm() }
            if sort != .mark { term.append(scalar) }
            last = sort
        }
        endTerm()
        return terms
    }

    /// In lower case, which `lowercased` is slow to give for ASCII.
    var folded: String {
        var text = self
        let ascii = text.withUTF8 { bytes -> String? in
            guard bytes.allSatisfy({ $0 < 0x80 }) else { return nil }
            return String(unsafeUninitializedCapacity: bytes.count) { lower in
                for index in bytes.indices {
                    lower[index] = bytes[index] | ((0x41...0x5A).contains(bytes[index]) ? 0x20 : 0)
                }
                return bytes.count
            }
        }
        return ascii ?? lowercased()
    }

    var hasNumeral: Bool { unicodeScalars.contains(where: \.isNumeral) }
    var startsWithNumeral: Bool { unicodeScalars.first?.isNumeral == true }
    var endsSentence: Bool { unicodeScalars.last.map(".!。".unicodeScalars.contains) == true }
    var nonEmpty: String? { isEmpty ? nil : self }

    func holds(_ part: String) -> Bool {
        var text = self
        return text.withUTF8 { $0.offset(of: part) != nil }
    }
}

extension [UInt8] {
    fileprivate mutating func append(_ scalar: Unicode.Scalar) {
        if scalar.isASCII { append(UInt8(scalar.value)) } else { UTF8.encode(scalar) { append($0) } }
    }
}

extension Unicode.Scalar {
    fileprivate enum Sort { case letter, numeral, sign, mark }

    fileprivate var sort: Sort {
        if isNumeral { return .numeral }
        if isASCII { return (0x61...0x7A).contains(value) ? .letter : .mark }
        return (0x3040...0x9FFF).contains(value) ? .sign : properties.isAlphabetic ? .letter : .mark
    }

    var isNumeral: Bool {
        switch self {
        case "0"..."9", "¼"..."¾", "⅐"..."⅞", "０"..."９": true
        default: false
        }
    }
}

extension UnsafeBufferPointer<UInt8> {
    func offset(of part: String) -> Int? {
        guard let base = baseAddress, let first = part.utf8.first else { return nil }
        var position = 0
        while position < count, let found = memchr(base + position, Int32(first), count - position) {
            position = UnsafeRawPointer(found) - UnsafeRawPointer(base)
            if self[position...].starts(with: part.utf8) { return position }
            position += 1
        }
        return nil
    }
}

extension ArraySlice<UInt8> {
    func holds(_ part: String) -> Bool { withUnsafeBufferPointer { $0.offset(of: part) != nil } }
}
