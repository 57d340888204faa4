/// A parsed page. Its nodes lie flat in document order, so that no depth of nesting needs recursion.
package struct HTMLDocument: Sendable {
    package struct Node: Sendable {
        /// In lower case, and empty for text.
        package let name: String
        package let parent: Int
        /// The index after its last descendant.
        package internal(set) var end: Int
        package internal(set) var text = ""
        var attributes: [(name: String, value: String)] = []

        package var isText: Bool { name.isEmpty }

        package subscript(attribute: String) -> String? {
            attributes.first { $0.name == attribute }?.value
        }
    }

    package struct Script: Sendable {
        /// The opening tag, as written.
        package let tag: ArraySlice<UInt8>
        package let body: ArraySlice<UInt8>
    }

    /// The first is the root, which is its own parent. Scripts, styles, drawings and comments are not here.
    package let nodes: [Node]
    package let scripts: [Script]
    /// False if reading stopped at the limit of tags or of depth.
    package let isWhole: Bool

    /// Only the named attributes are kept, and only the first 20,000 bytes of each.
    package init(utf8: [UInt8], keeping attributes: [String]) {
        let sieve = Sieve(utf8, keeping: attributes)
        let tree = TreeBuilder(parsing: sieve.markup)
        (nodes, scripts, isWhole) = (tree.nodes, sieve.scripts, sieve.isWhole && tree.isWhole)
    }

    package subscript(index: Int) -> Node { nodes[index] }

    /// The node and its descendants.
    package func subtree(_ index: Int) -> Range<Int> { index..<nodes[index].end }

    /// From the parent up to the root.
    package func ancestors(of index: Int) -> some Sequence<Int> {
        sequence(first: index) { $0 == 0 ? nil : nodes[$0].parent }.dropFirst()
    }

    /// The innermost node that holds both.
    package func ancestor(of one: Int, and other: Int) -> Int {
        var index = min(one, other)
        while nodes[index].end <= max(one, other), index > 0 { index = nodes[index].parent }
        return index
    }
}
