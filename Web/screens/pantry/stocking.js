// Predictions of how the lists fill the pantry.

import { identify } from "../items/known.js";
import { settleForMeal } from "../plan/bought.js";
import { today } from "../plan/days.js";
import { estimateExpiry } from "./expiry.js";

/** @import { Item, Need } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Batch, Place } from "./rows.js" */

/** @param {Rows} rows @param {Pick<Item, "id" | "category">} item */
export const isTracked = (rows, { id, category }) =>
  rows.get("stockRule", id)?.tracked ?? rows.get("stockRule", `category/${category}`)?.tracked ??
    true;

/** With its expiry up to date, unless someone has set that.
 * @param {Item | undefined} item @param {Batch} batch @returns {Batch} */
export const estimated = (item, batch) =>
  batch.basis === "set" ? batch : { ...batch, expires: estimateExpiry(item?.shelfLife, batch) };

/** A batch where the household keeps the item. A name that only mentions an item borrows its place
 * and shelf life.
 * @param {Rows} rows @param {{is?: Item, like?: Item}} identity
 * @param {Pick<Batch, "id" | "name" | "amount" | "at" | "bought"> & Partial<Batch>} fields
 * @param {Place} [place] @returns {Batch} */
export function newBatch(rows, { is, like }, fields, place) {
  const item = is ?? like;
  return estimated(item, {
    type: "batch",
    item: is?.id ?? null,
    need: null,
    quantity: null,
    left: fields.quantity?.count ?? "1",
    place: place ?? rows.get("stockRule", item?.id ?? "")?.place ?? item?.shelfLife?.place ??
      "cupboard",
    opened: null,
    moved: null,
    expires: null,
    basis: "estimate",
    confirmed: null,
    state: "stocked",
    created: rows.nextCreated("batch"),
    ...fields,
  });
}

/** Stocks the needs that one tick has bought. Asking for "milk" twice is no reason to count two.
 * @param {Rows} rows @param {Need[]} needs @param {number} at @param {string} [day] */
export function stockBought(rows, needs, at, day = today(at)) {
  const read = needs.map((need) => {
    const identity = identify(rows, need);
    return { need, identity, key: need.item ?? identity.is?.id ?? need.name };
  });
  for (const { need, identity, key } of read) {
    const item = identity.is ?? identity.like;
    if (item && !isTracked(rows, item)) {
      settleForMeal(rows, need, true);
      continue;
    }
    const line = read.filter((each) => each.key === key).map((each) => each.need);
    if (!need.amount && (line[0] !== need || line.some(({ amount }) => amount))) continue;
    const id = `${need.id}/${need.stamp}`;
    if ((rows.get("batch", id)?.state ?? "takenBack") !== "takenBack") continue;
    const { name, amount, quantity = null } = need;
    const fields = { id, need: need.id, name, amount, quantity, at, bought: day };
    rows.put(newBatch(rows, identity, { ...fields, item: need.item ?? identity.is?.id ?? null }));
  }
}

/** @param {Rows} rows @param {Need} need */
const stockedBy = (rows, { id }) =>
  rows.all("batch").filter(({ need, state }) => need === id && state === "stocked");

/** For a need that is needed again. A removed one may have been ticked first.
 * @param {Rows} rows @param {Need} need */
export function takeBack(rows, need) {
  if (need.state !== "removed") settleForMeal(rows, need, false);
  for (const batch of stockedBy(rows, need)) rows.put({ ...batch, state: "takenBack" });
}

/** Carries an edit of a ticked need over to what it stocked. @param {Rows} rows @param {Need} need */
export function correctStock(rows, need) {
  const { name, amount } = need;
  for (const batch of stockedBy(rows, need)) {
    const unread = amount === batch.amount ? {} : { quantity: null, left: "1" };
    rows.put({ ...batch, name, amount, ...unread });
  }
}
