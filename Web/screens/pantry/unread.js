// Stock and needs whose text the server has yet to read.

import { UNCONFIRMED } from "../../sync/replica.js";

/** @import { Batch } from "./rows.js" */

const LEADING_AMOUNT = /^\s*(\p{N}[\p{N} .,/]{0,20}(?:[x×]|k?g|m?l|lbs?|oz)?) (\p{L}.*)$/isu;

/** "2 l milk" as "2 l" and "milk". It only finds the name: the amount stays text.
 * @param {string} typed @returns {{amount?: string, name: string}} */
export function splitTyped(typed) {
  const [, amount, name = typed] = typed.match(LEADING_AMOUNT) ?? [];
  return { amount, name };
}

/** Whether it has an amount whose unit is not known yet. The server would take a count of "1" for one
 * gram of "500 g rice", so none may be sent.
 * @param {Batch} batch */
export const isUncounted = ({ created, quantity, amount, item, name }) =>
  created >= UNCONFIRMED && !quantity && (Boolean(amount) || !item && /\p{N}/u.test(name));
