import HTML

/// Reads microdata and RDFa into the objects that JSON-LD would have given.
struct Microdata {
    let page: Page

    var recipes: [LooseJSON] {
        page.document.nodes.indices.lazy.filter { type(of: $0).map(LooseJSON.key) == "recipe" }
            .prefix(20).map { object(at: $0, depth: 0) }
    }

    private func type(of index: Int) -> String? {
        (page.document[index]["itemtype"] ?? page.document[index]["typeof"])?.squeezed
    }

    private func object(at root: Int, depth: Int) -> LooseJSON {
        var fields = ["@type": [LooseJSON.text(type(of: root) ?? "")]]
        var ends: [String: Int] = [:]
        var index = root + 1
        while index < page.document[root].end, page.affords(4) {
            let node = page.document[index]
            let names = (node["itemprop"] ?? node["property"] ?? "").split(separator: " ").prefix(4)
            let isItem = type(of: index) != nil || node["itemscope"] != nil
            // A property within its namesake would be read twice.
            for name in names.map({ LooseJSON.key(String($0)) }) where ends[name, default: 0] <= index {
                let value =
                    isItem && depth < 4 ? object(at: index, depth: depth + 1) : value(at: index, name: name)
                fields[name, default: []].append(value)
                ends[name] = node.end
            }
            index = isItem && !names.isEmpty ? node.end : index + 1
        }
        if depth > 0, fields["text"] == nil, fields["itemlistelement"] == nil {
            fields["text"] = [value(at: root, name: "text")]
        }
        return .object(fields.mapValues(LooseJSON.list))
    }

    private func value(at index: Int, name: String) -> LooseJSON {
        let node = page.document[index]
        let isAddress = ["image", "photo", "url", "contenturl", "thumbnailurl"].contains(name)
        let address = isAddress ? node["data-src"] ?? node["src"] ?? node["href"] : nil
        if let given = node["content"]?.nonEmpty ?? node["datetime"] ?? address { return .text(given) }
        let lines = page.lines(in: index).filter { $0.look != .control }
        guard name.holds("ingredient") else { return .text(lines.map(\.text).joined(separator: "\n")) }
        // One ingredient may be laid out in several blocks, and a whole list may be marked as one.
        let isList = page.document.subtree(index).dropFirst().contains {
            ["li", "br"].contains(page.document[$0].name)
        }
        return .text(lines.map(\.text).joined(separator: isList && lines.count > 2 ? "\n" : " "))
    }
}
