/// One of the lexicon's data files, read where it lies in the executable.
enum LexiconFile: String, CaseIterable {
    case things, brands, cues

    typealias Bytes = UnsafeBufferPointer<UInt8>

    private static let signs = Array("*~!-".utf8)

    /// A line of names.
    struct Line {
        /// The name of the shelf that it stands under.
        let shelf: String
        /// The signs before the line and before its header.
        let marks: [Unicode.Scalar]
        fileprivate let text: Bytes

        var stars: Int { marks.count { $0 == "*" } }
        var names: [String] { text.fields { $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: ";") } }
        /// The names for autocomplete: none of a rare thing, and none after a semicolon.
        var offeredNames: [String] {
            if marks.contains("-") { return [] }
            return Bytes(rebasing: text.prefix { $0 != UInt8(ascii: ";") }).fields { $0 == UInt8(ascii: ",") }
        }
    }

    /// The shelves that `things.txt` declares, each as `[category / aisle / shelf]`.
    static var shelves: [Shelf] {
        things.markedLines.compactMap { _, text in
            guard let parts = text.headerParts, parts.count == 3 else { return nil }
            return Category(rawValue: parts[0]).map { Shelf(category: $0, aisle: parts[1], name: parts[2]) }
        }
    }

    func forEachLine(_ body: (Line) -> Void) {
        var header = (shelf: "", marks: [Unicode.Scalar]())
        for (marks, text) in markedLines {
            if let shelf = text.headerParts?.last {
                header = (shelf, marks)
            } else {
                body(Line(shelf: header.shelf, marks: header.marks + marks, text: text))
            }
        }
    }

    /// The lines of a file in this folder that are neither empty nor comments.
    static func lines(of name: String) -> LazyFilterSequence<[Slice<Bytes>]> {
        let file = embeddedFiles["Items/Lexicon/\(name).txt"]
        return Bytes(start: file?.utf8Start, count: file?.utf8CodeUnitCount ?? 0)
            .split { $0 == UInt8(ascii: "\n") || $0 == UInt8(ascii: "\r") }
            .lazy.filter { $0.first != UInt8(ascii: "#") }
    }

    /// Each line, cut after its leading signs.
    private var markedLines: some Sequence<(marks: [Unicode.Scalar], text: Bytes)> {
        Self.lines(of: rawValue).map { line in
            let marks = line.prefix { Self.signs.contains($0) }
            return (marks.map(Unicode.Scalar.init), Bytes(rebasing: line[marks.endIndex...]))
        }
    }
}

extension LexiconFile.Bytes {
    fileprivate var headerParts: [String]? {
        first == UInt8(ascii: "[") ? fields { "[/]".utf8.contains($0) } : nil
    }

    /// The texts between separators, without the spaces around them.
    func fields(separatedBy isSeparator: (UInt8) -> Bool) -> [String] {
        split(whereSeparator: isSeparator).compactMap { field in
            var field = field.drop { $0 == UInt8(ascii: " ") }
            while field.last == UInt8(ascii: " ") { field.removeLast() }
            return field.isEmpty ? nil : String(decoding: Self(rebasing: field), as: UTF8.self)
        }
    }
}
