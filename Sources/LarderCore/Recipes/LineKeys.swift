extension Recipe {
    /// An ingredient or a step, which a cook can check off.
    package struct Task: Sendable {
        /// Counts the text's lines from 0.
        package let number: Int
        package let line: RecipeLine
        /// What a tick is stored under, as `elementsOf` in `lines.js` makes it. It depends only on what the
        /// line says, and on how many lines above say the same.
        package let key: String
    }

    package var tasks: [Task] {
        var seen: [UInt32: Int] = [:]
        return lines.enumerated().compactMap { number, line in
            guard line.kind == .ingredient || line.kind == .step else { return nil }
            let fields = line.ingredient.map { [$0.name, $0.amount, $0.preparation] } ?? [line.text, "", ""]
            let content = "\(line.kind.rawValue)|\(fields.joined(separator: "|"))|"
            // FNV-1a.
            var hash: UInt32 = 0x811c_9dc5
            for unit in content.utf16 { hash = (hash ^ UInt32(unit)) &* 0x0100_0193 }
            let earlier = seen[hash, default: 0]
            seen[hash] = earlier + 1
            return Task(
                number: number, line: line, key: String(hash, radix: 36) + (earlier > 0 ? "-\(earlier)" : ""))
        }
    }
}
