// What is in stock, item by item.

import { compare as order, oldestFirst } from "../../sync/replica.js";
import { bySpelling, survivorOf } from "../items/known.js";
import { fold, keyOf } from "../items/names.js";
import { openStores } from "../stores/changes.js";
import { compare, least, minus, plus } from "./counts.js";
import { packsIn } from "./lots.js";
import { convert, held, showSum } from "./quantities.js";
import { isUncounted, splitTyped } from "./unread.js";

/** @import { Item } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Day } from "../plan/days.js" */
/** @import { Batch, Quantity } from "./rows.js" */

/**
 * All that there is of one item.
 * @typedef {object} Stock
 * @property {string} key
 * @property {string | null} item Its id. Null until the server has read a new name.
 * @property {string} name
 * @property {Batch[]} batches Those with something left, oldest first.
 * @property {string} amount Empty for one thing of no known size.
 * @property {Day | null} expires The earliest.
 * @property {Batch["basis"]} basis Of `expires`.
 * @property {boolean} isGuess Whether nobody has confirmed any of it.
 */

/** `count` is in the batch's unit. @typedef {{batch: Batch, count: string}} Draw */

/** The key of a name that is no known item's. @param {string} name */
export const nameKey = (name) => `named/${fold(name)}`;

/** What an ingredient is filed under: its surviving item, or else its name.
 * @param {Rows} rows @param {{item?: string | null, name: string}} thing */
export function itemKey(rows, { item, name }) {
  const id = item ?? bySpelling(rows).get(keyOf(name))?.id;
  return id ? survivorOf(rows, id)?.id ?? id : nameKey(name);
}

/** Likewise for a batch or a need. Until the server has read it, "2 l milk" counts as milk, but
 * "2 l oat milk" does not.
 * @param {Rows} rows @param {{item?: string | null, name: string}} thing */
export function stockKey(rows, thing) {
  const key = itemKey(rows, thing);
  return itemIn(key) ?? itemKey(rows, { name: splitTyped(thing.name).name });
}

/** The item that a key stands for, if it is one's. @param {string} key */
export const itemIn = (key) => key.startsWith("named/") ? null : key;

/** Null if its size is not known. @param {Batch} batch @returns {Quantity | null} */
export const leftOf = ({ quantity, left }) => quantity && { ...quantity, count: left };

/** @type {WeakMap<ReadonlyMap<string, Batch>,
 *   {items: ReadonlyMap<string, Item>, stocks: Map<string, Stock>}>} */
const known = new WeakMap();

/** @param {Rows} rows Not ones that a reducer is still writing to.
 * @returns {ReadonlyMap<string, Stock>} */
export function stockOf(rows) {
  const [table, items] = [rows.table("batch"), rows.table("item")];
  const last = known.get(table);
  if (last?.items === items) return last.stocks;
  /** @type {Map<string, Batch[]>} */
  const groups = new Map();
  const batches = rows.all("batch")
    .filter(({ state, left }) => state === "stocked" && compare(left, "0") > 0)
    .sort((a, b) => order(a.at, b.at) || oldestFirst(a, b));
  for (const batch of batches) {
    const key = stockKey(rows, batch);
    if (!groups.get(key)?.push(batch)) groups.set(key, [batch]);
  }
  const stocks = new Map([...groups].map(([key, group]) => [key, summary(rows, key, group)]));
  known.set(table, { items, stocks });
  return stocks;
}

/** @param {Rows} rows @param {string} key @param {Batch[]} batches @returns {Stock} */
function summary(rows, key, batches) {
  const [first] = batches.filter(({ expires }) => expires)
    .sort((a, b) => order(a.expires ?? "", b.expires ?? ""));
  return {
    key,
    item: itemIn(key),
    name: rows.get("item", key)?.name ?? batches[0].name,
    batches,
    amount: amountOf(batches),
    expires: first?.expires ?? null,
    basis: first?.basis ?? "estimate",
    isGuess: batches.every(({ confirmed }) => !confirmed),
  };
}

/** What is left of some batches. An amount that has not been read shows as written.
 * @param {Batch[]} batches */
export function amountOf(batches) {
  /** @param {Batch} batch */
  const textOf = ({ amount, item, name }) => amount ?? (item ? null : splitTyped(name).amount);
  const written = batches.filter((batch) => !batch.quantity && batch.left === "1" && textOf(batch));
  const counted = batches.filter((batch) => !written.includes(batch));
  if (batches.length === 1 && counted[0]?.left === "1" && !counted[0].quantity) return "";
  const sum = showSum(counted.map((batch) => leftOf(batch) ?? { count: batch.left, unit: null }));
  return [sum, ...written.map(textOf)].filter(Boolean).join(" + ");
}

/** What to take from which batch, in their order, and no more than they hold. Null if none converts.
 * @param {Batch[]} batches @param {Quantity} quantity @returns {Draw[] | null} */
export function draw(batches, quantity) {
  const fitting = batches.filter((batch) => convert(quantity, batch.quantity));
  if (fitting.length === 0) return null;
  const draws = [];
  let rest = quantity.count;
  for (const batch of fitting) {
    if (rest === "0") break;
    const wanted = convert({ ...quantity, count: rest }, batch.quantity) ?? "0";
    draws.push({ batch, count: least(held(wanted), batch.left) });
    rest = minus(rest, convert(leftOf(batch), quantity) ?? "0");
  }
  return draws;
}

/** @param {Batch} batch @param {Draw[]} draws */
export const leftAfter = ({ id, left }, draws) =>
  draws.filter(({ batch }) => batch.id === id).reduce(
    (rest, { count }) => minus(rest, count),
    left,
  );

/** False if it has no minimum, or holds something that cannot be compared with it. A plain minimum
 * counts packs and things of no known size too.
 * @param {Rows} rows @param {Stock} stock @param {Draw[]} [taking] As if these were gone. */
export function isBelowMinimum(rows, stock, taking = []) {
  const minimum = rows.get("stockRule", stock.key)?.minimum;
  if (!minimum || stock.batches.some(isUncounted)) return false;
  let total = "0";
  for (const batch of stock.batches) {
    const left = leftAfter(batch, taking);
    if (left === "0") continue;
    const rest = { ...batch, left };
    const count = convert(leftOf(rest), minimum) ?? (minimum.unit ? null : packsIn(rest));
    if (count === null) return false;
    total = plus(total, count);
  }
  return compare(total, minimum.count) < 0;
}

/** The open needs of every list that a store shows. @param {Rows} rows */
export function listedNeeds(rows) {
  const lists = new Set(openStores(rows).map(({ list }) => list));
  return rows.all("need").filter(({ list, state }) =>
    lists.has(list) && (state === "needed" || state === "checked")
  );
}
