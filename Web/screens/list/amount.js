// An amount as two fields, a quantity and a unit. Reading it is the server's job.

import { h } from "../../ui/dom.js";
import { words } from "../../words.js";
import { withLatinDigits } from "../prices/typed.js";

/** @typedef {{quantity: string, unit: string}} AmountFields */

/** Stored amounts have a decimal point. On a phone with a decimal comma the two marks change places,
 * both in what it shows and in what it sends: its "1.000 g" is the server's "1,000 g".
 * @param {string} amount @param {string} [locale] The phone's by default. */
export const swapMarks = (amount, locale) =>
  amount.replace(
    /(\d)([.,])(?=\d)/g,
    (same, digit, mark) =>
      (1.5).toLocaleString(locale).includes(",") ? digit + (mark === "." ? "," : ".") : same,
  );

/** One that starts with no number, such as "a few", is all quantity.
 * @param {string} amount @param {string} [locale] @returns {AmountFields} */
export function splitAmount(amount, locale) {
  const shown = swapMarks(amount, locale);
  const [, quantity = shown, unit = ""] = shown.match(/^([\p{N}\p{P} ]*\p{N}) (\p{L}.*)$/u) ?? [];
  return { quantity, unit };
}

/** @param {AmountFields} fields @param {string} [locale] */
export const joinAmount = ({ quantity, unit }, locale) =>
  swapMarks(`${withLatinDigits(quantity)} ${unit}`.trim(), locale);

/** @param {AmountFields} fields */
export const amountError = ({ quantity, unit }) =>
  unit && !quantity ? words.amount.quantityMissing : undefined;

/** What a unit's field offers. Any other can be typed.
 * @param {string} id */
export const unitList = (id) =>
  h("datalist", { id }, words.amount.units.map((value) => h("option", { value })));
