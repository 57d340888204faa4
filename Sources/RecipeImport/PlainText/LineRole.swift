/// What a line's own words say that it is, wherever it stands.
enum LineRole {
    case content
    case heading(SectionHeading)
    /// The yield, a time, the source and the like.
    case facts([LabelledFact])
    /// "Tip: …", or a Markdown quote.
    case remark
    case subject(String)
    /// A mail header or a greeting.
    case mail
    /// A page's button, rating or notice.
    case clutter
    /// What stands above the sender's name.
    case farewell

    var isContent: Bool { if case .content = self { true } else { false } }

    var isMail: Bool { if case .mail = self { true } else { false } }

    var canWrap: Bool {
        switch self {
        case .content, .remark: true
        case .heading, .facts, .subject, .mail, .clutter, .farewell: false
        }
    }

    init(_ line: PastedLine) {
        let (text, isListed) = (line.text, line.marker == .bullet || line.marker == .number)
        if !isListed, let heading = SectionHeading(text) {
            self = .heading(heading)
        } else if line.marker != .number, let facts = LabelledFact.all(in: text) {
            self = .facts(facts)
        } else if line.marker == .quote || line.marker != .number && Self.remarkLabel.matches(text) {
            self = .remark
        } else if let rest = Self.subjectLabel.match(text)?.rest, !rest.isEmpty {
            self = .subject(rest)
        } else if !isListed, Self.signOff.matches(text) {
            self = .farewell
        } else if !isListed, Self.mailLine.matches(text) {
            self = .mail
        } else if !text.contains(where: \.isLetter) || Self.buttons.contains(text)
            || Self.pageLine.matches(text)
        {
            self = .clutter
        } else {
            self = .content
        }
    }

    private static let remarkLabel = TextPattern(
        #"^((notes?|(top |pro )?tipp?s?|hint|variation|hinweis|astuce|conseil|nota|consejo|dica) ?: ?\S|(p\.? ?s|n\.?b)\b[.:]* \S)"#
    )
    private static let subjectLabel = TextPattern(
        #"^(subject|betreff|objet|asunto|oggetto|onderwerp|assunto|ämne|emne|temat) ?: ?((re|fwd?|aw|wg|tr|rv|sv) ?: ?)*"#
    )
    private static let signOff = TextPattern(
        #"^(--$|(sent from|get outlook|von meinem|envoyé de|enviado des?de|inviato da|verstuurd vanaf) .{3,40}$|(lots of |much |with |all my )?(love|hugs|kisses|cheers|thanks|thank you|best|all the best|(best|kind|warm) (wishes|regards)|regards|yours|sincerely|take care|see you( soon)?|talk soon|xo?x[ox]*|(liebe|viele|beste|herzliche) grü(ß|ss)e|gru(ß|ss)|lg|bises|bisous|amitiés|cordialement|besos|un abrazo|saludos|baci|un abbraccio|saluti|groetjes|groeten|liefs|beijos|abraços|kram|hilsen|pozdrawiam)([,!.]*( x+)?|, [\p{L} ]{2,20})$)"#
    )
    private static let mailLine = TextPattern(
        #"^((from|to|cc|bcc|date|sent|reply-to|von|an|datum|gesendet|de|à|para|fecha|envoyé|van|aan) ?: |(on|am|le|el|il|op) .*\d.*(wrote|schrieb.*|a écrit|escribió|ha scritto|schreef.*) ?:$|[- ]*(begin )?(forwarded|original) message|(hi|hello|hey|dear|good (morning|evening)|hallo|hej|hei|hoi|liebe[rs]?|bonjour|salut|coucou|chère?|hola|querid[ao]|ciao|car[ao]|olá|cześć)(,?( [\p{L}.]+){0,3} ?[,!:]| \p{L}+|)$)"#
    )
    private static let pageLine = TextPattern(
        #"^(©|copyright |(jump|skip|back) to |(published|updated|posted|last updated)\b.*\d|(recipe )?by:? [\p{L}.]+( [\p{L}.]+){0,2}$|\(?[\d.,]+\)? (from \d+ |out of 5 )?(votes?|ratings?|reviews?|comments?|stars?|shares?)\b|([\d½/.]+x ?){2,}$|[123]x$|(calories|kcal|(saturated |total )?fat|carb\w+|protein|sodium|fib(er|re)|cholesterol):? ?\d|this (post|site|website|page) (may )?(contains?|uses)|we use cookies)"#
    )
    private static let buttons: PhraseSet = """
        advertisement, ad, print, print recipe, pin, pin it, pin recipe, pin this recipe, save, saved, save recipe
        share, share this, tweet, email, facebook, twitter, pinterest, instagram, youtube, whatsapp, rate, home
        menu, search, recipes, all recipes, about, about me, about us, contact, log in, login, sign in, sign up
        subscribe, newsletter, shop, privacy policy, cook mode, prevent your screen from going dark, metric
        cook mode prevent your screen from going dark, us customary, us customary metric, add to shopping list
        read more, video, watch, amount ingredient, quantity ingredient, ingredient amount, ingredient quantity
        anzeige, werbung, drucken, teilen, imprimer, partager, publicité, imprimir, compartir, publicidad, stampa
        """
}
