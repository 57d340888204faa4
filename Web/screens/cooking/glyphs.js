const GLYPHS = new Map(
  [..."½⅓⅔¼¾⅛⅜⅝⅞"].map((glyph) => [glyph.normalize("NFKC").replace("⁄", "/"), glyph]),
);

/** Writes "1 1/2" as "1½", which nobody takes for eleven halves from across the kitchen.
 * @param {string} text */
export const withGlyphs = (text) =>
  text.replace(
    /(?<![\d/.,])(?:(\d+) )?(\d\/\d)(?![\d/])/g,
    (same, whole = "", fraction) => GLYPHS.has(fraction) ? whole + GLYPHS.get(fraction) : same,
  );
