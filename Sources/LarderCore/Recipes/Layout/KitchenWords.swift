/// The word lists by which steps are read. They are model-written, and folded like the words they meet.
enum KitchenWords {
    /// The one spelling of words that mean the same wherever they stand.
    static func standard(_ key: String) -> [String] { compounds[key] ?? [spellings[key] ?? key] }

    private static let compounds: [String: [String]] = [
        "breadcrumb": ["bread", "crumb"], "cornstarch": ["corn", "starch"], "cornmeal": ["corn", "meal"],
        "flaxseed": ["flax", "seed"], "beansprout": ["bean", "sprout"], "sweetcorn": ["sweet", "corn"],
        "pinenut": ["pine", "nut"], "poppyseed": ["poppy", "seed"], "bayleaf": ["bay", "leaf"],
    ]
    private static let spellings: [String: String] = [
        "peppers": "pepper", "broth": "stock", "bouillon": "stock", "yoghurt": "yogurt", "chile": "chily",
        "chilly": "chily", "prawn": "shrimp", "cilantro": "coriander", "veggy": "vegetable",
        "veg": "vegetable", "mayo": "mayonnaise", "parmigiano": "parmesan", "filet": "fillet",
        "cacao": "cocoa", "whiskey": "whisky", "rind": "zest",
    ]

    static let articles = set("a an the your each all both some")
    static let particles = articles.union(
        set(
            """
            of for to and or with in on into from at as s plus de del d di du des la le les l el los las il lo
            al au aux à en con sin y e et o ou und oder mit ohne für der die das den dem zum zur von van het een
            voor met och og eller med til till för av af i z ze na do da para pour per com sem un une una и для
            """))
    static let headerWords = set(
        "ingredients make making prepare preparing optional recipe zutaten ingredientes")

    /// They tell two things apart, but name none alone.
    static let descriptors = set(
        """
        fresh freshly dried dry ground whole large small medium big extra virgin fine finely coarse light dark
        red green yellow white black brown golden hot cold warm boiling lukewarm sweet plain unsalted salted
        raw cooked ripe frozen canned chopped sliced diced grated shredded minced crushed toasted roasted
        smoked melted softened boneless skinless lean low reduced free fat sodium full heavy double single
        purpose self raising rising granulated kosher sea baby good quality organic pure natural thick thin
        soft firm hard mixed baking cooking unsweetened sweetened semi instant quick long short flat style
        half room temperature more other store bought homemade prepared mini new cracked packed peeled cut
        """)

    /// A last word that steps leave out: "the chicken" for chicken thighs.
    static let forms = set(
        """
        leaf clove sprig stalk stick rib breast thigh leg wing drumstick fillet steak chop loin tenderloin
        shoulder belly shank roast mince meat piece chunk cube slice strip wedge half floret head bulb root
        seed pod kernel flake powder extract essence juice zest peel cheese pasta noodle bean nut chip crumb
        sheet yolk paste puree lettuce mushroom pepper sausage rice bread roll berry spray blend mix
        seasoning liqueur thread ring spear heart cutlet rasher shell
        """)
    /// Alone, these are as often something else: "the sauce" is seldom the soy sauce.
    static let vagueHeads = set(
        """
        sauce juice seed leaf piece slice cube powder mix half strip chunk wedge stick sheet head blend paste
        flake roll ring shell heart seasoning spice topping filling fat
        """)
    /// What steps keep of "buttermilk" and "peppermint".
    static let endings = ["milk", "mint", "berry", "nut", "fish", "bread", "meal", "melon"]
    /// After a thing's name, these still mean that thing.
    static let parts = forms.subtracting(set("pepper rice bread powder paste noodle sausage roll cheese mix"))
        .union(set("white"))
    /// After a thing's name, these make it something else.
    static let products = set(
        "mixture batter dough water cooker paper pan tin dish knife grinder press liquid fat")

    /// Too common for a mention anywhere to be the one that a group means.
    static let staples = set("salt pepper oil water")
    /// Things that are also something to do.
    static let verbs = set(
        "butter oil flour cream water toast roast chop mince mix roll slice spray ice top rub")
    static let asides = set(
        "while until till before without unless instead than like whilst während pendant mientras mentre terwijl"
    )
    static let exceptions = set(
        "except excluding apart but reserving ausser sauf excepto menos tranne behalve")
    static let vessels = set("pan tin dish tray sheet mould mold ramekin grate")
    static let adding = set(
        "add adding garnish top sprinkle serve pour stir fold heat melt brush drizzle spread dust decorate scatter"
    )
    static let serving = set(
        """
        serve serving garnish garnishing topping decorate decoration sprinkling accompaniment servieren
        garnieren servir decorar décorer servire serveren servering
        """)

    static let ingredients = set(
        "ingredients components zutaten ingredientes ingredienti ingrediënten ingredienser ingredienserna składniki ингредиенты"
    )
    static let remaining = set(
        "remaining rest other restlichen restliche übrigen übrige reste autres resto restantes demás altri overige resten øvrige"
    )
    static let all = set("all alle alla allt tous toutes tout todos todas todo tutti wszystkie все")
    static let gathering = set("gather prepare prep measure weigh ready assemble have read")
    static let counts = Dictionary(
        uniqueKeysWithValues: zip(
            "two three four five six seven eight nine ten eleven twelve".split(separator: " ").map(
                String.init), 2...))

    /// Units and sizes in other languages, which the parser leaves in a name.
    static let foreignMeasures = set(
        """
        el tl msp prise prisen bund stück stk dose dosen becher packung päckchen pck zehe zehen scheiben etwas
        große großer kleine kleiner frisch frische frischer gemahlen gehackt cuillère cuillères cuil soupe café
        c cs cc càs càc pincée gousse gousses sachet tranches brins botte frais cucharada cucharadas
        cucharadita cucharaditas taza tazas pizca diente dientes sobre gusto cucchiaio cucchiai cucchiaino
        spicchio pizzico q b qb colher colheres xícara xícaras chá sopa pitada lata dente gosto eetlepel
        eetlepels theelepel theelepels teen teentjes snuf verse msk tsk krm ss ts spsk st fed klyfta ca
        łyżka łyżki łyżeczka łyżeczki szklanka szczypta ст ч л шт g gr ml kg dl cl
        """)

    static func set(_ words: String) -> Set<String> {
        Set(words.split(whereSeparator: \.isWhitespace).map { Folding.key(String($0)) })
    }
}
