extension Vocabulary {
    static let units = words(
        """
        g gr gram grams gramm kg kilo kilogram mg ml cl dl l liter litre liters litres oz ounce ounces lb lbs pound
        pounds cup cups c tbsp tbsps tbs tbl tablespoon tablespoons tsp tsps teaspoon teaspoons t pint pints quart
        quarts qt gallon fl pinch dash clove cloves can cans tin stick sticks slice slices bunch sprig sprigs piece
        pieces pcs package el tl stk stück prise bund pck päckchen zehe zehen dose becher msp glas cuillère
        cuillères cs cc càs càc pincée sachet gousse gousses cucharada cucharadas cucharadita cucharaditas taza
        tazas gramos dientes pizca colher colheres xícara xícaras cucchiaio cucchiai cucchiaino cucchiaini pizzico
        spicchi eetlepel eetlepels theelepel theelepels stuk stuks teentje teentjes prisen handvoll unid unidade unidades dente unité unités snufje msk tsk krm spsk ss ts st fed rkl kpl łyżka
        łyżki łyżeczka łyżeczki szklanka szklanki szt sztuka sztuki szczypta ks pl kl lžíce lžička db ek tk dkg
        csipet adet bardağı kaşığı г гр кг мл л шт ст ч стакан γρ 克 毫升 勺 个 個 本 枚 큰술 작은술 컵 개 גרם כוס כפות
        """)
    /// Words that any two texts share.
    static let fillers = words(
        "and the for with plus from into und mit für oder con para per pour avec met voor van och med")
    static let times = words(
        """
        min mins minute minutes minuten minuter minutter minutos minuti minut minuty perc h hr hrs hour hours std
        stunde stunden uur heure heures hora horas ora ore timer timmar мин минут 分 分钟
        """)
    static let timeWords = words("time temps tiempo tempo zeit tijd tid czas время")
    static let preparing = words(
        "prep preparation préparation preparación preparazione vorbereitung arbeitszeit voorbereiding")
    static let cooking = words(
        "cook cooking bake baking cuisson cocción cottura kochzeit backzeit kooktijd oventijd")
    static let total = words("total totale ready gesamtzeit zubereitungszeit bereidingstijd")
    static let yieldVerbs = words("serves makes yield yields")
    static let yields = yieldVerbs.union(
        words(
            """
            servings serving portions portion people persons portionen personen personnes parts porciones raciones
            personas comensales porções pessoas porzioni persone porties portioner porsjoner personer porcje porcji
            porce adag főre annosta kişilik порции порций 人 인분
            """))
    static let controls = words(
        """
        advertisement ad anzeige werbung publicité publicidad pubblicità advertentie metric imperial us customary
        x print copy scale units cook mode list shopping add to save pin recipe rate jump share of the all
        """)
    private static let nutrients = words(
        """
        calories kcal kj energy fat saturates saturated carbs carbohydrate carbohydrates protein fibre fiber sodium
        cholesterol sugars kalorien fett kohlenhydrate eiweiß ballaststoffe eiwit eiwitten koolhydraten vet vezels
        protéines glucides lipides proteínas grasas carbohidratos proteine carboidrati grassi kolhydrater
        reviews ratings comments votes stars views
        """)

    static func isFurniture(_ words: [String], hasNumber: Bool) -> Bool {
        if words.allSatisfy(controls.contains) { return true }
        guard hasNumber, words.count <= 6 else { return false }
        let rest = words.filter { !units.contains($0) && !fillers.contains($0) }
        if rest.allSatisfy({ nutrients.contains($0) || total.contains($0) }) { return true }
        if rest.count <= 3, rest.contains(where: yields.contains),
            rest.count == words.count || rest.count == 1
        {
            return true
        }
        return rest.contains(where: times.contains)
            && (rest.count <= 2 || rest.contains(where: timeWords.contains))
    }
}
