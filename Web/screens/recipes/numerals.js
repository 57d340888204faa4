// Numbers as a cook writes them. Numerals.swift is the same, and Tests/Cases/recipe-amounts.json
// holds the two together.

/** @param {number} value */
export const isWhole = (value) => Math.abs(value - Math.round(value)) < 1e-9;

/** Whether it is a whole number of halves, thirds or whatever `parts` names.
 * @param {number} value @param {number[]} parts */
export const isIn = (value, ...parts) =>
  parts.some((part) => isWhole(value * part) && value * part > 0.5);

/** The nearest whole number of any of those parts.
 * @param {number} value @param {number[]} parts */
export const nearest = (value, ...parts) =>
  parts.map((part) => Math.round(value * part + 1e-9) / part)
    .reduce((best, next) => Math.abs(next - value) < Math.abs(best - value) - 1e-9 ? next : best);

/** "1 1/2". Exact in halves, thirds, quarters and eighths, or else the nearest. Never 0.
 * @param {number} value */
export function fractionText(value) {
  if (value < 0.22) return `1/${Math.round(1 / value)}`;
  const parts = value >= 20 ? [1] : value >= 10 ? [2] : value >= 1 ? [4, 3] : [4, 3, 8];
  const shown = isIn(value, 8, 3) ? value : nearest(value, ...parts);
  const bottom = [1, 2, 3, 4].find((part) => isIn(shown, part)) ?? 8;
  const count = Math.round(shown * bottom);
  const [whole, top] = [Math.floor(count / bottom), count % bottom];
  return [whole, top && `${top}/${bottom}`].filter(Boolean).join(" ");
}

/** "343", "12.5", "0.63": no finer than kitchen scales, unless a digit more makes it exact.
 * @param {number} value @param {number} [finer] Places more than that. */
export function decimalText(value, finer = 0) {
  let places = finer + (value >= 10 ? 0 : 1);
  for (let size = value; size < 1 && places < 12; size *= 10) places++;
  if (value < 100 && isWhole(value * 10 ** (places + 1))) places++;
  const digits = `${Math.max(Math.round(value * 10 ** places + 1e-9), 1)}`.padStart(
    places + 1,
    "0",
  );
  const point = digits.length - places;
  return [digits.slice(0, point), digits.slice(point).replace(/0+$/, "")].filter(Boolean).join(".");
}
