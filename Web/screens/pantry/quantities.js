// Exact arithmetic on stock. A weight converts to a weight and a volume to a volume, and no density
// is ever assumed.

import { fraction, ratio, termsOf, times, valueOf } from "../recipes/fractions.js";
import { measureText, plural, SIZES } from "../recipes/measures.js";
import { compare, plus } from "./counts.js";

/** @import { Quantity } from "./rows.js" */

/** Grams in an ounce, and millilitres in a US teaspoon. @type {Record<string, [string, string]>} */
const METRIC = { oz: ["g", "28.349523125"], tsp: ["ml", "4.92892159375"] };
/** A fifth larger in the UK, so they have no metric size. */
const AMBIGUOUS = ["pint", "quart", "gallon"];
/** @type {Record<string, string | undefined>} */
const SAME_UNITS = { tin: "can", packet: "pack", package: "pack" };
/** The server's terms end at a thousand million, which this leaves room under. */
const FINEST = 10_000n;
const MOST_COUNT = 100_000;

/** Up to a whole number of halves, tenths or whatever `parts` says.
 * @param {string} count @param {bigint} [parts] */
export function roundUp(count, parts = 1n) {
  const [top, bottom] = termsOf(count);
  return fraction((top * parts + bottom - 1n) / bottom, parts);
}

/** The count itself, unless its terms are too long for a change, as those of ounces in grams are.
 * @param {string} count */
export const held = (count) => termsOf(count)[1] > FINEST ? roundUp(count, FINEST) : count;

/** @param {string | null | undefined} unit */
const standard = (unit) => unit ? SAME_UNITS[unit] ?? unit : "";

/** How many of `to` one of `from` is.
 * @param {string | null} from @param {string | null} to @returns {string | null} */
function factor(from, to) {
  if (standard(from) === standard(to)) return "1";
  const [a, b] = [SIZES[from ?? ""], SIZES[to ?? ""]];
  if (!a || !b) return null;
  if (a[0] === b[0]) return ratio(a[1], b[1]);
  if (AMBIGUOUS.some((unit) => unit === from || unit === to)) return null;
  const [[base, step], [otherBase, otherStep]] = [a, b].map(([family]) =>
    METRIC[family] ?? [family, "1"]
  );
  return base === otherBase ? ratio(times(a[1], step), times(b[1], otherStep)) : null;
}

/** How many of `into`'s unit the quantity is, or null if only a guess could say. Packs convert by
 * what they hold, and a can is a can unless both sizes are known.
 * @param {Quantity | null | undefined} quantity @param {Omit<Quantity, "count"> | null | undefined} into
 * @returns {string | null} */
export function convert(quantity, into) {
  if (!quantity || !into) return null;
  const isSameUnit = standard(quantity.unit) === standard(into.unit);
  if (isSameUnit && !(quantity.pack && into.pack)) return quantity.count;
  const [from, to] = [quantity, into].map(({ unit, pack }) => pack ?? { count: "1", unit });
  const step = factor(from.unit ?? null, to.unit ?? null);
  return step && ratio(times(times(quantity.count, from.count), step), to.count);
}

/** "400 g", "1 1/2", "3 × 400 g cans". It is rounded as a cook would, and never to 0.
 * @param {Quantity} quantity @returns {string} */
export function showQuantity({ count, unit, pack }) {
  if (compare(count, "0") <= 0) return unit ? `0 ${plural(unit)}` : "0";
  const between = pack ? `× ${showQuantity({ ...pack, pack: undefined })}` : undefined;
  return measureText({ ends: [valueOf(count)], unit: unit ?? undefined, between });
}

/** The sum, such as "1.2 kg + 1 bag" where units do not convert. Each part is in the unit of the first
 * quantity that went into it.
 * @param {Quantity[]} quantities */
export function sumOf(quantities) {
  /** @type {Quantity[]} */
  const sums = [];
  for (const quantity of quantities) {
    const sum = sums.find((each) => convert(quantity, each));
    if (sum) sum.count = plus(sum.count, convert(quantity, sum) ?? "0");
    else sums.push({ ...quantity });
  }
  return sums;
}

/** @param {Quantity[]} quantities */
export const showSum = (quantities) => sumOf(quantities).map(showQuantity).join(" + ");

/** A count as someone types it: "250", "0,5", "2/3", "1 1/2", "1½". Null unless it is above zero and
 * at most 100,000.
 * @param {string} typed @returns {string | null} */
export function parseCount(typed) {
  if (typed.length > 40) return null;
  const text = typed.replace(/[¼-¾⅐-⅞]/, " $&").normalize("NFKC").replace("⁄", "/").trim()
    .replace(/^([1-9]\d{0,2}),(000)$/, "$1$2");
  const [, whole = "0", part] = text.match(/^(?:(\d+) +)?(\d+\/0*[1-9]\d*)$/) ?? [];
  if (!part && !/^(\d+|\d*[.,]\d+)$/.test(text)) return null;
  const count = plus(whole, part ?? text.replace(",", "."));
  return count !== "0" && valueOf(count) <= MOST_COUNT ? held(count) : null;
}
