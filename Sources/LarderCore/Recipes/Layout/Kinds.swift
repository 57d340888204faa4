/// Words that stand for ingredients without naming them, by the lexicon's shelves.
enum Kinds {
    /// Whether a step's word covers an ingredient.
    static func word(_ word: String, covers thing: Sought) -> Bool {
        if seasoning.contains(word) {
            return !thing.words.isDisjoint(with: saltAndPepper) && thing.shelf?.category != .produce
        }
        if KitchenWords.endings.contains(word),
            thing.names.contains(where: { $0.nouns.last?.hasSuffix(word) == true })
        {
            return true
        }
        guard let shelf = thing.shelf, let places = places[word] else { return false }
        if word == "vegetable", shelf.name == "fresh herbs" { return false }

        return places.contains(shelf.name) || places.contains(shelf.aisle)
            || places.contains(shelf.category.rawValue)
    }

    static func isKind(_ word: String) -> Bool {
        places[word] != nil || seasoning.contains(word) || KitchenWords.endings.contains(word)
    }

    /// Whether the word is as good as a name where one ingredient is of that kind: "the pasta".
    static func isSpecific(_ word: String) -> Bool {
        ["pasta", "noodle", "meat", "fish", "cheese", "beef", "pork"].contains(word)
    }

    static func isDry(_ thing: Sought) -> Bool {
        guard let shelf = thing.shelf, !isWet(thing) else { return false }
        return [.baking, .spices].contains(shelf.category) || shelf.name == "oats and hot cereal"
            || thing.words.contains("powder")
    }

    static func isWet(_ thing: Sought) -> Bool {
        let nouns = thing.names.first?.nouns ?? []
        return nouns.contains(where: liquids.contains) && !nouns.contains("powder")
            || [.dairy, .drinks, .alcohol].contains(thing.shelf?.category)
    }

    static let seasoning = KitchenWords.set(
        "season seasoned seasoning würzen abschmecken assaisonnez assaisonner salpimentar salpimienta sazona sazonar tempere salez salare"
    )
    private static let saltAndPepper = KitchenWords.set(
        "salt pepper salz pfeffer sel poivre sal pimienta pimenta sale pepe")
    private static let liquids = KitchenWords.set(
        "oil extract vanilla syrup honey molasses juice vinegar water puree applesauce banana")

    private static let places: [String: Set<String>] = [
        "pasta": ["pasta", "noodles"], "noodle": ["pasta", "noodles"],
        "meat": ["meat", "charcuterie", "sliced meats", "frozen meat"], "beef": ["beef"], "steak": ["beef"],
        "pork": ["pork"], "lamb": ["lamb and game"], "chicken": ["poultry"], "bird": ["poultry"],
        "sausage": ["bacon and sausages", "charcuterie"],
        "fish": ["fresh fish", "smoked and cured fish", "canned fish"],
        "seafood": ["seafood", "frozen seafood"], "shellfish": ["shellfish"],
        "cheese": ["everyday cheese", "speciality cheese", "soft cheese"],
        "spice": ["ground and whole spices", "seasoning blends", "dried herbs"],
        "aromatic": ["potatoes and onions", "ground and whole spices"],
        "herb": ["fresh herbs", "dried herbs"], "vegetable": ["vegetables", "frozen vegetables"],
        "green": ["salad leaves", "cabbages and greens"], "lettuce": ["salad leaves"],
        "mushroom": ["mushrooms"],
        "chily": ["peppers and chillies"], "pepper": ["peppers and chillies"], "squash": ["roots and squash"],
        "fruit": ["fruit", "dried fruit", "frozen fruit"], "citrus": ["citrus"],
        "nut": ["baking nuts and seeds", "snack nuts and jerky"], "bean": ["canned beans"],
        "grain": ["rice", "grains and pulses"], "bread": ["bakery"], "bun": ["rolls and buns"],
        "pastry": ["chilled dough", "frozen bakery"], "dough": ["chilled dough"],
        "chocolate": ["baking chocolate"],
        "wine": ["wine"], "alcohol": ["alcohol"], "oil": ["oils"], "stock": ["stock and gravy"],
        "grease": ["oils"],
    ]
}
