/// The options of one call, given as `--name value` or `--name=value`, and its operands. After `--`,
/// every word is an operand.
struct Arguments {
    private var values: [String: String] = [:]
    private(set) var operands: [String] = []

    init(_ words: [String], options: [Option]) throws(WrongCall) {
        var words = words[...]
        var takesOptions = true
        let takesPipe = options.contains { $0.kind == .optionalOperands }
        while let word = words.popFirst() {
            if takesOptions, word == "--" {
                takesOptions = false
                continue
            }
            guard !word.isEmpty else { throw WrongCall("An argument is empty.") }
            if !takesOptions || !word.hasPrefix("-") || (word == "-" && takesPipe) {
                if let operand = options.first(where: { $0.kind == .operand && values[$0.name] == nil }) {
                    values[operand.name] = word
                    continue
                }
                if options.contains(where: \.kind.isRepeated) {
                    operands.append(word)
                    continue
                }
            }
            let name = String(word.prefix { $0 != "=" })
            let attached = name == word ? nil : String(word.dropFirst(name.count + 1))
            guard let option = options.first(where: { $0.name == name && !$0.kind.isOperand }) else {
                throw WrongCall("\"\(word)\" is not an option of this command.")
            }
            if option.kind.placeholder == nil {
                guard attached == nil else { throw WrongCall("\(name) takes no value.") }
                values[name] = ""
            } else {
                let next = attached ?? (words.first?.hasPrefix("--") == false ? words.popFirst() : nil)
                guard let next, !next.isEmpty else {
                    throw WrongCall("\(name) needs a value: \(option.spelling).")
                }
                values[name] = next
            }
        }
        if takesPipe, operands.contains("-") {
            guard operands.count == 1 else { throw WrongCall("- means piped text, and must stand alone.") }
            operands = []
        }
    }

    subscript(option: Option) -> String? {
        values[option.name]
    }

    func has(_ option: Option) -> Bool {
        self[option] != nil
    }

    func all(_ option: Option) throws(WrongCall) -> [String] {
        guard !operands.isEmpty else { throw WrongCall("\(option.spelling) is needed.") }
        return operands
    }

    func required(_ option: Option) throws(WrongCall) -> String {
        guard let value = self[option] else { throw WrongCall("\(option.spelling) is needed.") }
        return value
    }
}
