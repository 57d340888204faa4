// Predictions of the pantry's changes. Tests/Cases/changes.json holds them to the server's results.
// A use that outruns its batch stops at zero here: only the server takes the rest from other batches.

import { identify, survivorOf } from "../items/known.js";
import { least, minus, plus } from "./counts.js";
import { estimateExpiry } from "./expiry.js";
import { estimated, newBatch } from "./stocking.js";

/** @import { Row } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Day } from "../plan/days.js" */
/** @import { Batch, Movement, Place, Quantity, ShelfLife } from "./rows.js" */

/** @typedef {Pick<Movement, "id" | "batch" | "count" | "at">} Move */
/** An empty `expires` goes back to the estimate.
 * @typedef {{day: Day, place?: Place, expires?: string, opened?: boolean}} Edit */

/** @param {Row} row */
export function isSpentInPantry(row) {
  const { state } = /** @type {Batch | Movement} */ (row);
  return row.type === "batch" ? state !== "stocked" : row.type === "movement" && state !== "made";
}

/** @param {Rows} rows @param {string[]} ids */
const batchesOf = (rows, ids) => ids.flatMap((id) => rows.get("batch", id) ?? []);

/** A movement that is among the rows has been counted, so a replay over its own result is harmless.
 * @param {Rows} rows @param {Movement["kind"]} kind @param {Move} move @param {Day} [day] */
function move(rows, kind, { id, batch: batchId, count, at }, day) {
  const batch = rows.get("batch", batchId);
  if (!batch || rows.get("movement", id)) return;
  rows.put({ type: "movement", id, batch: batchId, kind, count, at, state: "made" });
  const left = (kind === "add" ? plus : minus)(batch.left, count);
  rows.put({ ...batch, left, confirmed: day ?? batch.confirmed });
}

/** All that has come into a batch. @param {Rows} rows @param {Batch} batch */
const intakeOf = (rows, { id, quantity }) =>
  rows.all("movement").filter(({ batch, kind, state }) =>
    batch === id && kind === "add" && state === "made"
  ).reduce((sum, { count }) => plus(sum, count), quantity?.count ?? "1");

/** @param {Batch} old @param {ShelfLife | null | undefined} life @param {Edit} edit @returns {Batch} */
function edited(old, life, { day, place: chosen, expires, opened }) {
  const isOpening = opened && !old.opened;
  const onceOpen = isOpening && old.place === "cupboard" ? life?.opened?.place : undefined;
  const batch = { ...old, place: chosen ?? onceOpen ?? old.place, confirmed: day };
  if ((batch.place === "freezer") !== (old.place === "freezer")) {
    Object.assign(batch, { moved: day, basis: "estimate" });
  }
  if (opened !== undefined) batch.opened = opened ? old.opened ?? day : null;
  // A printed date is for the sealed pack.
  const open = isOpening && life?.opened && estimateExpiry(life, batch);
  if (open && old.expires && open < old.expires) {
    // A pack that outlasts the estimate, as long-life milk does, is not spoiled by opening it.
    const fresh = estimateExpiry(life, { place: batch.place, bought: day, opened: day }) ?? open;
    if (open >= day) batch.basis = "estimate";
    else if (fresh < old.expires) batch.expires = fresh;
  }
  if (expires === undefined) return batch;
  return expires ? { ...batch, expires, basis: "set" } : { ...batch, basis: "estimate" };
}

export const pantryReducers = {
  /** @param {Rows} rows
   * @param {{id: string, text: string, amount?: string | null, place?: Place, expires?: Day,
   *   at: number, day: Day}} args */
  addStock(rows, { id, text: name, amount = null, place, expires, at, day }) {
    if (rows.get("batch", id)) return;
    const date = expires ? { expires, basis: /** @type {const} */ ("set") } : {};
    const fields = { id, name, amount, at, bought: day, confirmed: day, ...date };
    rows.put(newBatch(rows, identify(rows, { item: null, name }), fields, place));
  },

  /** @param {Rows} rows @param {Move} args */
  useStock: (rows, args) => move(rows, "use", args),

  /** @param {Rows} rows @param {Move & {day?: Day}} args */
  addToStock: (rows, args) => move(rows, "add", args, args.day),

  /** @param {Rows} rows @param {{ids: string[]}} args */
  undoMovement(rows, { ids }) {
    for (const id of ids) {
      const movement = rows.get("movement", id);
      if (movement?.state !== "made") continue;
      rows.put({ ...movement, state: "undone" });
      for (const batch of batchesOf(rows, [movement.batch])) {
        const left = movement.kind === "add"
          ? minus(batch.left, movement.count)
          : least(plus(batch.left, movement.count), intakeOf(rows, batch));
        rows.put({ ...batch, left });
      }
    }
  },

  /** @param {Rows} rows @param {{ids: string[]} & Edit} args */
  editBatch(rows, { ids, ...edit }) {
    for (const batch of batchesOf(rows, ids)) {
      const { is, like } = identify(rows, batch);
      rows.put(estimated(is ?? like, edited(batch, (is ?? like)?.shelfLife, edit)));
    }
  },

  /** @param {Rows} rows @param {{ids: string[], as: "usedUp" | "thrownAway" | "takenBack"}} args */
  finishBatch(rows, { ids, as }) {
    for (const batch of batchesOf(rows, ids)) {
      if (batch.state === "stocked") rows.put({ ...batch, state: as });
    }
  },

  /** @param {Rows} rows @param {{ids: string[]}} args */
  restoreBatch(rows, { ids }) {
    for (const batch of batchesOf(rows, ids)) rows.put({ ...batch, state: "stocked" });
  },

  /** Only the phone reads `quantity`, which is `minimum` once read.
   * @param {Rows} rows
   * @param {{id: string, tracked?: boolean | null, place?: Place | null, minimum?: string | null,
   *   quantity?: Quantity}} args */
  setStockRule(rows, { id: named, tracked, place, minimum, quantity }) {
    const id = survivorOf(rows, named)?.id ?? named;
    const old = rows.get("stockRule", id) ?? { tracked: null, place: null, minimum: null };
    rows.put({
      type: "stockRule",
      id,
      tracked: tracked === undefined ? old.tracked : tracked,
      place: place === undefined ? old.place : place,
      minimum: minimum === undefined ? old.minimum : minimum ? quantity ?? old.minimum : null,
    });
  },
};
