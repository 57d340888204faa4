// What lines will cost, going by the prices remembered. Tests/Cases/prices.json holds `scaled` to
// the server's results.

import { limits } from "../../sync/protocol.js";
import { oldestFirst } from "../../sync/replica.js";
import { currencyOf } from "./money.js";

/** @import { Extent, Need, Price, Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Line } from "../list/lines.js" */

/** @typedef {{amount: string | null, extent: Extent | null}} Measure */

/** @type {Extent} */
const ONE = { dimension: "count", size: 1 };

/** @type {WeakMap<ReadonlyMap<string, Price>, Map<string, Price[]>>} */
const indexes = new WeakMap();

/** By item, the newest price in each store and currency. It is made again on each tap while a price
 * waits in the outbox, so it takes one pass and no sort.
 * @param {Rows} rows @returns {ReadonlyMap<string, Price[]>} */
function newestByItem(rows) {
  const prices = rows.table("price");
  let index = indexes.get(prices);
  if (index) return index;
  index = new Map();
  for (const price of prices.values()) {
    if (price.state !== "set") continue;
    const newest = index.get(price.item) ?? [];
    const rival = newest.findIndex((each) => isIn(each, price.store, price.currency));
    if (rival < 0) index.set(price.item, [...newest, price]);
    else if (oldestFirst(newest[rival], price) < 0) newest[rival] = price;
  }
  indexes.set(prices, index);
  return index;
}

/** @param {Price} price @param {string} store @param {string} currency */
const isIn = (price, store, currency) => price.store === store && price.currency === currency;

/** An item's prices in all stores, in the household's currency, newest first.
 * @param {Rows} rows @param {string} item */
export function pricesOf(rows, item) {
  const currency = currencyOf(rows);
  return rows.all("price")
    .filter((price) => price.item === item && price.currency === currency && price.state === "set")
    .sort(oldestFirst).reverse();
}

/** How much the needs of a line come to.
 * @param {Rows} rows @param {Need[]} needs @returns {Measure} */
export function measureOf(rows, needs) {
  const [{ list, item }] = needs;
  const measured = needs.filter((need) => need.amount);
  const sum = rows.get("total", `${list}/${item}`)?.sums.find((each) =>
    each.needs.length === needs.length && needs.every(({ id }) => each.needs.includes(id))
  );
  if (sum) return { amount: sum.amount, extent: sum.extent ?? null };
  return {
    amount: measured.map((need) => need.amount).join(" + ") || null,
    extent: measured.length === 1 && measured[0].extent || null,
  };
}

/** A price without an amount is for one. @param {Measure} price */
export const pricedExtent = ({ amount, extent }) => amount === null ? ONE : extent;

/** What `wanted` costs at a price. Where the two do not compare, it is taken to be the same purchase.
 * @param {Measure & {minor: number}} price @param {Measure} wanted */
export function scaled(price, { amount, extent }) {
  const priced = pricedExtent(price);
  if (price.amount === amount || !priced || priced.dimension !== extent?.dimension) {
    return price.minor;
  }
  return Math.min(Math.round(price.minor * extent.size / priced.size), limits.minorUnits);
}

/** In minor units, by the line's own prices in the store, or else by its item's newest.
 * @param {Rows} rows @param {Store} store @param {Line} line @returns {number | undefined} */
export function costOf(rows, store, { item, needs }) {
  const currency = currencyOf(rows);
  const own = needs.map(({ id }) => rows.get("price", `${store.id}/${id}`))
    .map((price) => price?.state === "set" && price.currency === currency ? price : undefined);
  const prices = own.flatMap((price) => price ?? []);
  if (prices.length < 2) {
    const price = prices[0] ??
      newestByItem(rows).get(item)?.find((each) => isIn(each, store.id, currency));
    return price && scaled(price, measureOf(rows, needs));
  }
  // A part without a price goes by that of the part before, which may have been for them both.
  let [nearest] = prices;
  return needs.reduce((sum, need, index) => {
    nearest = own[index] ?? nearest;
    return own[index] || need.amount ? sum + scaled(nearest, measureOf(rows, [need])) : sum;
  }, 0);
}

/** @param {Rows} rows @param {Store} store @param {Line[]} lines */
export function estimateOf(rows, store, lines) {
  const costs = lines.flatMap((line) => costOf(rows, store, line) ?? []);
  return {
    minor: costs.reduce((sum, cost) => sum + cost, 0),
    unpriced: lines.length - costs.length,
  };
}
