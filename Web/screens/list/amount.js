// An amount as two fields, a quantity and a unit. Reading it is the server's job.

import { h } from "../../ui/dom.js";
import { words } from "../../words.js";
import { withLatinDigits } from "../prices/typed.js";

/** @typedef {{quantity: string, unit: string}} AmountFields */

/** One that starts with no number, such as "a few", is all quantity.
 * @param {string} amount @returns {AmountFields} */
export function splitAmount(amount) {
  const [, quantity = amount, unit = ""] = amount.match(/^([\p{N}\p{P} ]*\p{N}) (\p{L}.*)$/u) ?? [];
  return { quantity, unit };
}

/** @param {AmountFields} fields */
export const joinAmount = ({ quantity, unit }) => `${withLatinDigits(quantity)} ${unit}`.trim();

/** @param {AmountFields} fields */
export const amountError = ({ quantity, unit }) =>
  unit && !quantity ? words.amount.quantityMissing : undefined;

/** What a unit's field offers. Any other can be typed.
 * @param {string} id */
export const unitList = (id) =>
  h("datalist", { id }, words.amount.units.map((value) => h("option", { value })));
