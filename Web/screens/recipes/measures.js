// A quantity in the unit that a cook would choose. KitchenMeasure.swift is the same, and
// Tests/Cases/recipe-amounts.json holds the two together.

import { decimalText, fractionText, isIn, nearest } from "./numerals.js";

/** `ends` has one number, or the two of a range. `between` stands between them and the unit.
 * @typedef {{ends: number[], unit?: string, between?: string, decimal?: boolean}} Quantity */

/** Each unit's family, and its size in that family's usual unit.
 * @type {Record<string, [family: "g" | "ml" | "oz" | "tsp", size: number] | undefined>} */
export const SIZES = {
  kg: ["g", 1000],
  g: ["g", 1],
  mg: ["g", 0.001],
  l: ["ml", 1000],
  dl: ["ml", 100],
  cl: ["ml", 10],
  ml: ["ml", 1],
  lb: ["oz", 16],
  oz: ["oz", 1],
  gallon: ["tsp", 768],
  quart: ["tsp", 192],
  pint: ["tsp", 96],
  cup: ["tsp", 48],
  "fl oz": ["tsp", 6],
  tbsp: ["tsp", 3],
  tsp: ["tsp", 1],
};

/** @param {string} unit */
export function plural(unit) {
  if (/^([kmdc]?[glm]|lb|(fl )?oz|tb?sp|inch)$/.test(unit)) return unit;
  return /(x|s|ch|sh)$/.test(unit) ? `${unit}es` : `${unit.replace(/f$/, "ve")}s`;
}

/** @param {number[]} ends @param {string} [unit] @param {(value: number) => string} [numeral]
 * @param {string} [between] */
function phrase(ends, unit, numeral = fractionText, between) {
  const numbers = [...new Set(ends.map((end) => numeral(end)))];
  const isOne = /^(1|0\.\d+|\d+\/\d+)$/.test(numbers[numbers.length - 1]);
  return [numbers.join("-"), between, unit && (isOne ? unit : plural(unit))].filter(Boolean).join(
    " ",
  );
}

/** @param {Quantity} quantity @param {boolean} [hasCups] Without them, spoons stay spoons. */
export function measureText({ ends, unit, between, decimal }, hasCups = true) {
  const [family, size = 1] = SIZES[unit ?? ""] ?? [];
  const small = ends.map((end) => end * size);
  const isMetric = family === "g" || family === "ml" || unit === "cm" || unit === "mm";
  if (isMetric && (unit === family || size === 1000)) {
    return small[0] > 1000 - 1e-9
      ? phrase(
        small.map((end) => end / 1000),
        family === "g" ? "kg" : "l",
        (end) => decimalText(end, 1),
        between,
      )
      : phrase(small, family, decimalText, between);
  }
  if (!between && ["cup", "tbsp", "tsp"].includes(unit ?? "")) return spoonText(small, hasCups);
  if (isMetric || decimal && !ends.every((end) => isIn(end, 4))) {
    return phrase(ends, unit, decimalText, between);
  }
  if (!between && !ends.every((end) => isIn(end, 4))) {
    if (unit === "lb") return poundText(small);
    if (unit === "quart" || unit === "gallon") return spoonText(small, true);
  }
  return phrase(ends, unit, fractionText, between);
}

/** @param {number[]} ounces */
function poundText(ounces) {
  if (ounces[0] < 16) return phrase(ounces, "oz");
  const whole = nearest(ounces[0], 1);
  if (ounces.length > 1 || whole % 4 === 0) {
    return phrase(ounces.map((end) => nearest(end / 16, 4)), "lb");
  }
  return `${phrase([Math.floor(whole / 16)], "lb")} ${phrase([whole % 16], "oz")}`;
}

/** @param {number[]} teaspoons @param {boolean} hasCups @returns {string} */
function spoonText(teaspoons, hasCups) {
  const [cups, spoons] = [48, 3].map((size) => teaspoons.map((end) => end / size));
  const [least, most] = [teaspoons[0] + 1e-9, teaspoons[teaspoons.length - 1] + 1e-9];
  if (most < 1 / 32) return "a pinch";
  if (hasCups && cups.every((end) => isIn(end, 3, end > 1 ? 8 : 4))) return phrase(cups, "cup");
  const fitsSpoons = least >= 3 && (least < 48 || !hasCups);
  if (fitsSpoons && spoons.every((end) => isIn(end, 2))) return phrase(spoons, "tbsp");
  if (least < 6) return phrase(teaspoons, "tsp");
  if (teaspoons.length > 1 || least >= 192) {
    return fitsSpoons ? phrase(spoons.map((end) => nearest(end, 2)), "tbsp") : phrase(cups, "cup");
  }
  // No one measure holds it, so it takes two, and the smaller is rounded.
  const isJustOver = least % 12 < 3 && isIn(teaspoons[0], 1);
  const [step, size] = hasCups && least >= 24 ? [12, isJustOver ? 1 : 3] : [3, 1];
  const rounded = nearest(least / size, least < 12 ? 2 : 1) * size;
  const rest = rounded % step;
  const isCups = hasCups && (rounded - rest) % 12 === 0;
  const first = phrase([(rounded - rest) / (isCups ? 48 : 3)], isCups ? "cup" : "tbsp");
  return rest ? `${first} + ${phrase([rest / size], size === 3 ? "tbsp" : "tsp")}` : first;
}
