/// A place where a step may be calling for an ingredient.
struct Mention {
    /// From the least sure.
    enum Force: Comparable {
        /// Spoken of but not used, or only like its name: "while the rice cooks".
        case passing
        /// One of a kind or of the rest: "the spices".
        case implied
        case named
    }

    let ingredient: Int
    let step: Int
    let span: Range<Int>
    var force: Force
    /// How well the words fit, to settle which ingredient they mean.
    var fit = 0
    /// Whether another ingredient fits as well.
    var isContested = false
    /// Whether it is by a word such as "ingredients", which says nothing of the thing itself.
    var isCollective = false

    /// "The remaining ingredients", which may or may not include this one.
    var isOfAll: Bool { isCollective && force == .implied }
}
