// An amount as it goes on the list.

import { roundUp } from "../pantry/quantities.js";
import { showScale, times, valueOf } from "../recipes/fractions.js";
import { plural, SIZES } from "../recipes/measures.js";

/** @import { Quantity } from "../pantry/rows.js" */

const LENGTHS = ["cm", "mm", "inch"];

/** @param {string | null} unit */
const isMetric = (unit) => ["g", "ml"].includes(SIZES[unit ?? ""]?.[0] ?? "");

/** No less than `quantity`, and no finer than one can buy or measure: whole things, whole grams,
 * eighths or thirds of a cup.
 * @param {Quantity} quantity @returns {Quantity} */
export function buyable(quantity) {
  const { count, unit } = quantity;
  const [family, size = 1] = SIZES[unit ?? ""] ?? [];
  if (!family && !LENGTHS.includes(unit ?? "")) return { ...quantity, count: roundUp(count) };
  if (!isMetric(unit)) {
    const [eighths, thirds] = [roundUp(count, 8n), roundUp(count, 3n)];
    return { unit, count: valueOf(thirds) < valueOf(eighths) ? thirds : eighths };
  }
  const small = times(count, size);
  const rounded = roundUp(small, valueOf(small) < 10 ? 10n : 1n);
  return valueOf(rounded) >= 1000 && valueOf(rounded) % 10 === 0
    ? { unit: family === "g" ? "kg" : "l", count: times(rounded, "1/1000") }
    : { unit: family ?? null, count: rounded };
}

/** Text that the server reads back as exactly this quantity, which `showQuantity` would round.
 * @param {Quantity} quantity @returns {string} */
export function listText({ count, unit, pack }) {
  const number = isMetric(unit) ? String(valueOf(count)) : showScale(count);
  const word = unit && (valueOf(count) > 1 ? plural(unit) : unit);
  return [number, pack && `× ${listText(pack)}`, word].filter(Boolean).join(" ");
}
