// Metric and US measures. A volume stays a volume and a weight a weight, since no density is known.

import { SIZES } from "./measures.js";
import { nearest } from "./numerals.js";

/** @import { Quantity } from "./measures.js" */
/** @typedef {"written" | "metric" | "us"} System */

export const GRAMS_IN_OUNCE = 28.349523125;
/** As on US food labels, which makes a cup 240 ml. */
export const ML_IN_TEASPOON = 5;

/** Undefined for what both have, such as spoons and counts.
 * @param {string} [unit] @returns {System | undefined} */
export function systemOf(unit = "") {
  const family = SIZES[unit]?.[0];
  if (!family || unit === "tsp" || unit === "tbsp") return undefined;
  return family === "g" || family === "ml" ? "metric" : "us";
}

/** The quantity in `system`, rounded as a cook would. The same object if it is to stay as it is.
 * @param {Quantity} quantity @param {System} system @returns {Quantity} */
export function converted(quantity, system) {
  const { ends, unit = "" } = quantity;
  // A pint is a fifth larger in the UK, and a basket where berries are sold.
  if (system === "written" || (systemOf(unit) ?? system) === system || unit === "pint") {
    return quantity;
  }
  const [family, size = 1] = SIZES[unit] ?? [];
  const small = ends.map((end) => end * size);
  switch (family) {
    case "oz":
      return { unit: "g", ends: small.map((end) => roundMetric(end * GRAMS_IN_OUNCE)) };
    case "tsp":
      if (small[0] < 12 && unit === "cup") return quantity;
      return { unit: "ml", ends: small.map((end) => roundMetric(end * ML_IN_TEASPOON)) };
    case "ml":
      return { unit: "tsp", ends: small.map((end) => roundTeaspoons(end / ML_IN_TEASPOON)) };
    default: {
      // Nobody weighs less than a quarter of an ounce in ounces.
      if (small[0] < 7) return quantity;
      const ounces = small.map((end) => roundOunces(end / GRAMS_IN_OUNCE));
      return ounces[0] < 16
        ? { unit: "oz", ends: ounces }
        : { unit: "lb", ends: ounces.map((end) => end / 16) };
    }
  }
}

/** @param {number} value */
export function roundMetric(value) {
  const step = value < 30 ? 1 : value < 250 ? 5 : value < 1000 ? 10 : 50;
  return value < 5 ? value : Math.round(value / step) * step;
}

/** @param {number} value */
function roundTeaspoons(value) {
  const cups = [nearest(value / 48, 2), nearest(value / 48, 4, 3)];
  const close = cups.find((count) => Math.abs(count * 48 - value) <= Math.min(value * 0.05, 5));
  if (close) return close * 48;
  if (value >= 6) return nearest(value / 3, value < 24 ? 2 : 1) * 3;
  return value < 0.25 ? value : nearest(value, 4);
}

/** @param {number} value */
function roundOunces(value) {
  const pounds = nearest(value / 16, 4);
  if (Math.abs(pounds * 16 - value) <= value * 0.025) return pounds * 16;
  return nearest(value, value < 4 ? 4 : value < 16 ? 2 : 1);
}

/** An oven's setting becomes one of the other dial. Anything else, as for meat or sugar, is exact to
 * a degree.
 * @param {number} degrees @param {System} system */
export function convertedDegrees(degrees, system) {
  const isOven = system === "metric"
    ? degrees >= 300 && degrees % 25 === 0
    : degrees >= 160 && degrees % 10 === 0;
  const exact = system === "metric" ? (degrees - 32) / 1.8 : degrees * 1.8 + 32;
  const step = !isOven
    ? 1
    : system === "us" && Math.abs(Math.round(exact / 25) * 25 - exact) <= 8
    ? 25
    : 5;
  return Math.round(exact / step) * step;
}
