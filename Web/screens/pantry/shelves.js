// Which item stands where on the pantry's screen.

import { hasWordStarting, keyOf, startsWithAmount, wordsOf } from "../items/names.js";
import { addDays } from "../plan/days.js";
import { frontOf } from "./lots.js";
import { PLACES } from "./rows.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Day } from "../plan/days.js" */
/** @import { Place } from "./rows.js" */
/** @import { Stock } from "./stock.js" */

/** @typedef {{id: "soon" | Place, stocks: Stock[]}} Shelf */

const SOON_DAYS = 3;
const { compare: alphabetical } = new Intl.Collator(undefined, { numeric: true });

/** @param {{expires: Day | null}} food @param {Day} now */
export const isDue = ({ expires }, now) => expires !== null && expires <= addDays(now, SOON_DAYS);

/** @param {{name: string}} a @param {{name: string}} b */
export const byName = (a, b) => alphabetical(a.name, b.name);

/** An item stands once, where the batch to use next is. What is due goes by its date, except that
 * what is already past comes last: much of that was eaten long ago.
 * @param {Iterable<Stock>} stocks @param {Day} now @returns {Shelf[]} */
export function shelvesOf(stocks, now) {
  /** @type {Record<Shelf["id"], Stock[]>} */
  const on = { soon: [], fridge: [], freezer: [], cupboard: [] };
  for (const stock of [...stocks].sort(byName)) {
    on[isDue(stock, now) ? "soon" : frontOf(stock.batches).place].push(stock);
  }
  /** @param {Stock} stock */
  const rank = ({ expires }) => expires && expires >= now ? expires : "z";
  on.soon.sort((a, b) => alphabetical(rank(a), rank(b)));
  return /** @type {const} */ (["soon", ...PLACES]).map((id) => ({ id, stocks: on[id] }));
}

/** @type {WeakMap<object, string>} */
const keys = new WeakMap();

/** Whether an item has a word that starts with each word typed. After an amount, as in "2 kg rice",
 * the last word is enough.
 * @param {Rows} rows @param {string} typed @returns {(stock: Stock) => boolean} */
export function matching(rows, typed) {
  const all = wordsOf(typed);
  const terms = startsWithAmount(typed) ? all.slice(-1) : all;
  if (terms.length === 0) return () => true;
  return (stock) => {
    const item = rows.get("item", stock.key);
    const key = keys.get(item ?? stock) ?? keyOf([stock.name, ...item?.spellings ?? []].join(" "));
    keys.set(item ?? stock, key);
    return terms.every((term) => hasWordStarting(key, term));
  };
}
