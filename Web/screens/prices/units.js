// Prices for different amounts, brought to one unit so that they compare.

import { words } from "../../words.js";
import { pricedExtent } from "./estimate.js";
import { formatFineMoney } from "./money.js";

/** @import { Extent, Price } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Measure } from "./estimate.js" */

/** How much a shelf label's price is for. `per` is null for each.
 * @typedef {Extent & {per: string | null}} Unit */

/** For a price that the server has not seen yet. @type {Unit[]} */
const USUAL = [
  { dimension: "weight", size: 1000, per: "kg" },
  { dimension: "volume", size: 1000, per: "l" },
  { dimension: "count", size: 1, per: null },
];

/** The unit to price an amount in: the one that the server chose for the first of `prices` that
 * compares with it.
 * @param {Measure} measure @param {Price[]} prices @returns {Unit | undefined} */
export function unitFor(measure, prices) {
  const dimension = pricedExtent(measure)?.dimension;
  for (const { minor, extent, unitPrice } of prices) {
    if (!extent || !unitPrice || extent.dimension !== dimension || minor === 0) continue;
    return { dimension, size: extent.size * unitPrice.minor / minor, per: unitPrice.per };
  }
  return USUAL.find((unit) => unit.dimension === dimension);
}

/** In minor units, not rounded. Undefined if the amount does not convert.
 * @param {Measure & {minor: number}} price @param {Unit | undefined} unit */
export function perUnit(price, unit) {
  const extent = pricedExtent(price);
  if (!unit || extent?.dimension !== unit.dimension) return undefined;
  // A last digit lost in the division would make one of two equal prices the cheaper.
  return Number((price.minor * unit.size / extent.size).toPrecision(12));
}

/** "€1.72 per kg", or undefined without an amount to divide by.
 * @param {Rows} rows @param {Measure & {minor: number}} price @param {Price[]} prices */
export function unitPriceText(rows, price, prices) {
  const unit = unitFor(price, prices);
  const minor = perUnit(price, unit);
  if (!unit || minor === undefined || !price.amount) return undefined;
  return words.prices.per(formatFineMoney(rows, minor), unit.per);
}

/** Those that cost least per unit. None unless some cost more.
 * @param {Price[]} prices @param {Unit | undefined} unit */
export function cheapest(prices, unit) {
  const values = prices.flatMap((price) => perUnit(price, unit) ?? []);
  const least = Math.min(...values);
  return least < Math.max(...values) ? prices.filter((each) => perUnit(each, unit) === least) : [];
}
