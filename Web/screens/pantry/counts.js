// Sums of exact counts, which unlike fractions may be "0".

import { fraction, termsOf } from "../recipes/fractions.js";

/** @param {string} a @param {string} b */
export function plus(a, b) {
  const [[top, bottom], [over, under]] = [termsOf(a), termsOf(b)];
  return fraction(top * under + over * bottom, bottom * under);
}

/** Never below "0". @param {string} a @param {string} b */
export function minus(a, b) {
  const [[top, bottom], [over, under]] = [termsOf(a), termsOf(b)];
  const rest = top * under - over * bottom;
  return rest > 0n ? fraction(rest, bottom * under) : "0";
}

/** -1, 0 or 1. @param {string} a @param {string} b */
export function compare(a, b) {
  const [[top, bottom], [over, under]] = [termsOf(a), termsOf(b)];
  return Math.sign(Number(top * under - over * bottom));
}

/** @param {string} a @param {string} b */
export const least = (a, b) => compare(a, b) <= 0 ? a : b;
