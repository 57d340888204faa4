import LarderCore

/// What a column of a table holds.
enum ListColumn: CaseIterable {
    case name, amount, unit, note, store, checked

    /// "Quantity (kg)" is a quantity, and "item_name" a name.
    init?(header: String) {
        let label = String(header.prefix { $0 != "(" })
        guard let column = Self.allCases.first(where: { $0.headers.contains(label) }) else { return nil }
        self = column
    }

    private var headers: PhraseSet { Self.headers[self] ?? "" }

    private static let headers: [ListColumn: PhraseSet] = [
        .name: """
        name, item, product, item name, itemname, product name, productname, article, ingredient, food, grocery
        title, text, what, artikel, produkt, produit, nom, producto, artículo, nombre, prodotto, nome, naam, vara
        """,
        .amount: """
        amount, quantity, qty, count, how many, menge, anzahl, quantité, cantidad, quantità, aantal, hoeveelheid
        """,
        .unit: "unit, uom, measure, einheit, unité, unidad, unità, eenheid",
        .note:
            "note, comment, remark, details, description, brand, notiz, bemerkung, remarque, nota, opmerking",
        .store: "store, shop, supermarket, market, where, laden, geschäft, magasin, tienda, negozio, winkel",
        .checked: """
        checked, checked off, done, bought, purchased, completed, complete, ticked, got, status, state, erledigt
        gekauft, acheté, comprado
        """,
    ]

    private static let ticked: PhraseSet = """
        true, yes, y, x, 1, 1.0, ✓, ✔, ✅, ☑, done, checked, checked off, bought, purchased, completed, ja, wahr, oui
        vrai, sí, verdadero
        """
    private static let unticked: PhraseSet = """
        false, no, n, 0, 0.0, ☐, -, [ ], open, needed, todo, unchecked, pending, nein, falsch, non, faux, falso
        """

    /// Nil if the cell says neither.
    static func isTicked(_ cell: String) -> Bool? {
        cell.isEmpty || unticked.contains(cell) ? false : ticked.contains(cell) ? true : nil
    }
}
