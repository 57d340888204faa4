// Scales, converts and adds up the amounts that the server has read.

import { valueOf } from "./fractions.js";
import { measureText, SIZES } from "./measures.js";
import {
  converted,
  convertedDegrees,
  GRAMS_IN_OUNCE,
  ML_IN_TEASPOON,
  roundMetric,
  systemOf,
} from "./systems.js";

/** @import { Quantity } from "./measures.js" */
/** @typedef {import("./systems.js").System} System */

/**
 * A quantity in an amount.
 * @typedef {object} Measure
 * @property {string} low Exact, such as "9/4".
 * @property {string} [high] The upper end of a range.
 * @property {string} [unit] In the singular.
 * @property {string} [between] What stands between the number and the unit, such as "heaped".
 * @property {string} [pack] What each of the things counted holds.
 * @property {boolean} [decimal] Whether it is written in decimals.
 * @property {boolean} [echo] Whether it says an earlier quantity again, as in "1 cup (190 g)".
 */

/** An amount as written, and the same cut into quantities and the words around them.
 * @typedef {{text: string, parts: (string | Measure)[]}} Portion */

/** @param {Portion} portion */
const measuresOf = ({ parts }) => parts.filter((part) => typeof part !== "string");

/** @param {Measure} measure @param {string} scale @returns {Quantity} */
function scaled({ low, high, unit, between, decimal }, scale) {
  const ends = (high ? [low, high] : [low]).map((end) => valueOf(end) * valueOf(scale));
  return { ends, unit, between, decimal };
}

/** An amount as a cook would write it. It is as written if neither scale nor system changes it.
 * @param {Portion | null | undefined} portion @param {string} [scale] @param {System} [system]
 * @returns {string} */
export function showAmount(portion, scale = "1", system = "written") {
  if (!portion) return "";
  const measures = measuresOf(portion);
  // The author's own "190 g" is better than a cup turned into millilitres.
  const hasBoth = measures.some(({ echo }) => echo) &&
    measures.some(({ unit }) => systemOf(unit) === system);
  let isChanged = scale !== "1" && measures.length > 0;
  const parts = portion.parts.map((part) => {
    if (typeof part === "string") return part;
    const quantity = scaled(part, scale);
    const shown = hasBoth ? quantity : converted(quantity, system);
    isChanged ||= shown !== quantity;
    return measureText(shown, system !== "metric" || part.unit === "cup");
  });
  return isChanged ? parts.join("") : portion.text;
}

/** The sum of one ingredient's amounts, such as "100 g + 2 tbsp" where their units do not convert.
 * @param {(Portion | null | undefined)[]} portions @param {string} [scale] @param {System} [system]
 * @returns {string} */
export function sumAmounts(portions, scale = "1", system = "written") {
  const given = portions.filter((portion) => !!portion);
  if (given.length === 1) return showAmount(given[0], scale, system);
  /** @type {Map<string, Quantity>} */
  const sums = new Map();
  for (const measure of given.flatMap((portion) => counted(portion, system))) {
    const { unit = "", pack } = measure;
    const family = SIZES[unit]?.[0] ?? `${SAME_UNITS[unit] ?? unit}/${pack}`;
    const quantity = { ...scaled(measure, scale), between: pack && `× ${pack}` };
    sums.set(family, added(sums.get(family), quantity));
  }
  joinMetric(sums, "oz", "g", GRAMS_IN_OUNCE);
  if (systemOf(sums.get("tsp")?.unit)) joinMetric(sums, "tsp", "ml", ML_IN_TEASPOON);
  const texts = [...sums].sort(([a], [b]) => FAMILIES.indexOf(a) - FAMILIES.indexOf(b))
    .map(([, sum]) => measureText(converted(sum, system), system !== "metric"));
  const words = given.filter((portion) => !measuresOf(portion).length).map(({ text }) => text);
  return [...texts, ...new Set(words)].join(" + ");
}

/** The order of a sum, after what is counted. */
const FAMILIES = ["g", "oz", "ml", "tsp"];
/** @type {Record<string, string | undefined>} */
const SAME_UNITS = { tin: "can", packet: "pack", package: "pack" };

/** The quantities that add up to a portion. Of two that say the same, the one in `system`.
 * @param {Portion} portion @param {System} system */
function counted(portion, system) {
  /** @type {Measure[]} */
  const chosen = [];
  for (const measure of measuresOf(portion)) {
    const last = chosen.at(-1);
    if (!measure.echo || !last) chosen.push(measure);
    else if (systemOf(measure.unit) === system && systemOf(last.unit) === OTHER[system]) {
      chosen[chosen.length - 1] = measure;
    }
  }
  return chosen;
}
const OTHER = { metric: "us", us: "metric", written: null };

/** In the larger of their units, which are of one family.
 * @param {Quantity | undefined} sum @param {Quantity} more @returns {Quantity} */
function added(sum, more) {
  if (!sum) return more;
  /** @param {Quantity} quantity */
  const sizeOf = ({ unit = "" }) => SIZES[unit]?.[1] ?? 1;
  const [large, small] = sizeOf(more) > sizeOf(sum) ? [more, sum] : [sum, more];
  const step = sizeOf(small) / sizeOf(large);
  const ends = [0, -1].slice(0, Math.max(sum.ends.length, more.ends.length))
    .map((end) => (large.ends.at(end) ?? 0) + (small.ends.at(end) ?? 0) * step);
  // Quarts and fluid ounces have no fractions as fine as a spoon.
  const isMixedVolume = SIZES[large.unit ?? ""]?.[0] === "tsp" && step < 1 && sizeOf(large) > 3;
  return isMixedVolume
    ? { unit: "cup", ends: ends.map((end) => end * sizeOf(large) / 48) }
    : { ...large, ends };
}

/** Adds a US sum to the metric one, if there are both.
 * @param {Map<string, Quantity>} sums @param {string} us @param {string} metric @param {number} step */
function joinMetric(sums, us, metric, step) {
  const [from, into] = [sums.get(us), sums.get(metric)];
  if (!from || !into || from.unit === "pint") return;
  const size = (SIZES[from.unit ?? ""]?.[1] ?? 1) * step;
  sums.set(
    metric,
    added(into, { unit: metric, ends: from.ends.map((end) => roundMetric(end * size)) }),
  );
  sums.delete(us);
}

const TEMPERATURE =
  /(?<![\d.,/−-]|\bby (?:about )?)(\d{2,3})(?:(-|–| to )(\d{2,3}))? ?(?:[°º] ?|degrees )(F|C)(?:ahrenheit|elsius)?\b(?! (?:lower|higher|less|more|hotter|cooler|colder|warmer|above|below))/g;

/** A step with its temperatures in `system`. It changes only those that name their scale, and leaves
 * differences ("by 25°F") and steps that give both scales.
 * @param {string} text @param {System} system */
export function showTemperatures(text, system) {
  const [from, to] = system === "metric" ? ["F", "C"] : ["C", "F"];
  if (
    system === "written" || new RegExp(`([\\d°º] ?|degrees )${to}(ahrenheit|elsius)?\\b`).test(text)
  ) return text;
  return text.replace(TEMPERATURE, (written, low, link, high, scale) => {
    if (scale !== from) return written;
    const [least, most] = [low, high].map((degrees) =>
      degrees && convertedDegrees(+degrees, system)
    );
    return `${least}${high ? link + most : ""}°${to}`;
  });
}
