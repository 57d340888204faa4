import { words } from "../../words.js";
import { estimateOf } from "./estimate.js";
import { formatMoney } from "./money.js";

/** @import { Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Line } from "../list/lines.js" */

/** @param {(total: string) => string} phrase
 * @returns {(rows: Rows, store: Store, lines: Line[]) => string | undefined} */
const summary = (phrase) => (rows, store, lines) => {
  const { minor, unpriced } = estimateOf(rows, store, lines);
  if (unpriced === lines.length) return undefined;
  const total = phrase(formatMoney(rows, minor));
  return unpriced > 0 ? `${total} · ${words.prices.unpriced(unpriced)}` : total;
};

/** "about $31.40 · 3 without a price", or undefined if no line has one. */
export const estimateText = summary(words.prices.about);

/** "spent $31.40 · 3 without a price", or undefined if no line has one. */
export const spentText = summary(words.prices.spent);
