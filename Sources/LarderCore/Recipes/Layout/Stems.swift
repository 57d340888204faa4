/// Finds a word in the steps of a language whose endings and compounds Larder has no rules for.
enum Stems {
    enum Likeness { case same, part }

    /// "Zwiebeln" is the same as "Zwiebel", and "Öl" a part of "Olivenöl". Both are folded UTF-8.
    static func likeness(of said: [UInt8], to name: [UInt8]) -> Likeness? {
        if said == name { return .same }
        // Scripts from Thai on have no spaces between words, or join particles to them.
        if name.first ?? 0 >= 0xE0 {
            if said.firstRange(of: name) != nil { return .same }
            return name.count > 6 && said.firstRange(of: name.suffix(6)) != nil ? .part : nil
        }
        let width = name.first ?? 0 >= 0xCE ? 2 : 1
        let (short, long) = (min(said.count, name.count) / width, max(said.count, name.count) / width)
        var shared = 0
        while shared < said.count, shared < name.count, said[shared] == name[shared] { shared += 1 }
        shared /= width
        if shared >= 4, shared >= short - 2, shared >= long - 3, shared > 4 || shared >= short - 1 {
            return .same
        }
        if shared >= 3, shared >= short - 1, long <= shared + (shared == short ? 2 : 1) { return .same }
        if shared >= 5, shared >= short - 1 || shared == 4 && shared == short { return .part }
        if shared == 4, short == 4 { return .part }
        guard said.count != name.count, said.last == name.last || short > 4 else { return nil }
        let (inner, outer) = said.count < name.count ? (said, name) : (name, said)
        guard short >= 4 || shortHeads.contains(inner), long >= short + 3 else { return nil }
        // The compound or its last part may have an ending of its own.
        let isEnd =
            outer.reversed().starts(with: inner.reversed())
            || short > 4 && outer.suffix(inner.count + 2).firstRange(of: inner.dropLast()) != nil
        return isEnd ? .part : nil
    }

    private static let shortHeads = ["ol", "lok", "log", "mel", "ost", "ris", "uy"].map { Array($0.utf8) }
}
