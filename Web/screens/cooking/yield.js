import { valueOf } from "../recipes/fractions.js";
import { plural } from "../recipes/measures.js";
import { fractionText } from "../recipes/numerals.js";
import { withGlyphs } from "./glyphs.js";

/** A whole number or a range, and words. In "9 inch cakes" the number is no count. */
const COUNTED = /^(\d{1,6})(?:( ?[-–] ?| to )(\d{1,6}))? (?!(?:inch|in|cm|x)\b)([a-z][a-z -]*)$/i;
const WITHOUT_PLURAL = /^(dozen\b.*|k?g|m?l|lb|oz)$/i;

/** "24 cookies" doubled is "48 cookies". Undefined unless both number and grammar are certain.
 * @param {string} made @param {string} scale */
export function scaledYield(made, scale) {
  const [, low, link, high, written] = made.match(COUNTED) ?? [];
  if (!written) return;
  const most = Number(high ?? low);
  const things = wordsFor(written, most, most * valueOf(scale));
  /** @param {string} count */
  const scaled = (count) => withGlyphs(fractionText(Number(count) * valueOf(scale)));
  if (things && Number(low) > 0) {
    return `${scaled(low)}${high ? link + scaled(high) : ""} ${things}`;
  }
}

/** @param {string} written @param {number} before Their count. @param {number} after */
function wordsFor(written, before, after) {
  if (WITHOUT_PLURAL.test(written)) return written;
  if (before > 1) return after > 1 && /[^s]s\b/.test(written) ? written : undefined;
  if (!/^((small|medium|large|big) )?[a-z]*[^osy -]$/.test(written)) return;
  return after > 1 ? plural(written) : written;
}
