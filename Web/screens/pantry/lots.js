// Batches as people count them: in steps of one thing or one pack, and in lots that are alike.

import { compare as order } from "../../sync/replica.js";
import { ratio } from "../recipes/fractions.js";
import { least } from "./counts.js";
import { convert, roundUp } from "./quantities.js";

/** @import { Batch } from "./rows.js" */
/** @import { Draw } from "./stock.js" */

const MEASURES = ["g", "ml", "pint"];

/** @param {Batch} batch */
const isMeasured = ({ quantity }) =>
  quantity && !quantity.pack && MEASURES.some((unit) => convert(quantity, { unit }));

/** What plus and minus move a batch by: one of what is counted, or all that was bought of what is
 * weighed or measured.
 * @param {Batch} batch */
export const stepOf = (batch) => isMeasured(batch) && batch.quantity?.count || "1";

/** How many things are left. What was weighed or measured came as one pack, and a part counts.
 * @param {Batch} batch */
export const packsIn = (batch) => isMeasured(batch) ? String(stepsIn([batch])) : batch.left;

/** How many taps on minus would use them up. @param {Batch[]} batches */
export const stepsIn = (batches) =>
  batches.reduce((sum, batch) => sum + Number(roundUp(ratio(batch.left, stepOf(batch)))), 0);

/** The one to use next: the first to expire, or else the oldest. @param {Batch[]} batches Oldest first. */
export const frontOf = (batches) =>
  batches.reduce((a, b) => order(b.expires ?? "~", a.expires ?? "~") < 0 ? b : a);

/** What a tap on minus takes. @param {Batch[]} batches @returns {Draw} */
export function oneStep(batches) {
  const batch = frontOf(batches);
  return { batch, count: least(stepOf(batch), batch.left) };
}

/** Those that differ in nothing but their amount, together. @param {Batch[]} batches */
export function lotsOf(batches) {
  /** @type {Map<string, Batch[]>} */
  const lots = new Map();
  for (const batch of batches) {
    const key = [batch.bought, batch.place, batch.expires, batch.basis, !batch.opened].join();
    if (!lots.get(key)?.push(batch)) lots.set(key, [batch]);
  }
  return [...lots.values()];
}

/** @param {Batch[]} batches */
export const batchIds = (batches) => batches.map(({ id }) => id);
