/// What recipes count. A rule for every word would give "2 garlics", and spoil other languages.
enum CountedNoun {
    /// In the case that it was typed in. Nil for any other word.
    static func form(of word: Substring, isSingular: Bool) -> String? {
        guard let forms = forms[word.lowercased()] else { return nil }
        let form = isSingular ? forms.one : forms.many
        if word.allSatisfy(\.isUppercase) { return form.uppercased() }
        return word.prefix(1) + String(form.dropFirst())
    }

    private static let forms: [String: (one: String, many: String)] = {
        var plurals = [
            "anchovy": "anchovies", "cherry": "cherries", "chili": "chilies", "chilli": "chillies",
            "leaf": "leaves", "loaf": "loaves", "mango": "mangoes", "pastry": "pastries", "patty": "patties",
            "peach": "peaches", "person": "people", "potato": "potatoes", "radish": "radishes",
            "sandwich": "sandwiches", "strawberry": "strawberries", "tomato": "tomatoes",
        ]
        for word in regular.split(whereSeparator: \.isWhitespace) { plurals[String(word)] = word + "s" }
        var forms: [String: (one: String, many: String)] = [:]
        for (one, many) in plurals { (forms[one], forms[many]) = ((one, many), (one, many)) }
        return forms
    }()

    private static let regular = """
        apple apricot artichoke aubergine avocado bagel baguette banana beet biscuit breast brownie bun burger
        cabbage cake carrot cauliflower chicken chile chop clementine clove coconut cookie courgette cracker
        crust cube cucumber cupcake date drumstick egg eggplant fig fillet flatbread grapefruit jalapeno
        jalapeño kiwi leek leg lemon lime melon muffin mushroom nectarine olive onion orange pancake parsnip
        pear pepper pie pineapple pita pizza plantain plum pod pomegranate portion pumpkin roll sausage
        scallion scone serving shallot steak stick tart thigh tortilla turnip waffle white wing wrap yolk
        """
}
