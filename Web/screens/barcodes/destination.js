// Where scanned products go.

import { today } from "../plan/days.js";
import { openNeeds } from "../list/changes.js";
import { limits } from "../../sync/protocol.js";
import { words } from "../../words.js";
import { barcodes as text } from "../../words/barcodes.js";
import { asItem } from "./known.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { Product } from "./known.js" */

/** @typedef {{to: "list" | "pantry", store?: Pick<Store, "id"> | string}} Destination */
/** @typedef {{undo: Intent} | {error: string}} Delivery */

/** @param {Session} session @param {Destination} destination @param {Product} product
 * @returns {Promise<Delivery>} */
export const deliver = (session, { to, store }, product) =>
  to === "list" ? list(session, store, product) : stock(session, product);

/** @param {Session} session @param {Destination["store"]} wanted @param {Product} product
 * @returns {Promise<Delivery>} */
async function list(session, wanted, product) {
  const { rows } = session.view;
  const store = rows.get("store", (typeof wanted === "string" ? wanted : wanted?.id) ?? "") ??
    [...rows.table("store").values()].find(({ state }) => state === "open");
  if (!store) return { error: text.noList };
  if (openNeeds(rows, store.list).length >= limits.openNeeds) {
    return { error: words.add.listFull(limits.openNeeds) };
  }
  const id = session.newId();
  const args = { id, store: store.id, ...asItem(product) };
  const [added] = await session.submit([{ kind: "addItem", args }]) ?? [];
  if (!added) return { error: words.notSaved };
  return { undo: { kind: "remove", args: { needs: [{ id, seen: added.id }] } } };
}

/** @param {Session} session @param {Product} product @returns {Promise<Delivery>} */
async function stock(session, { name, amount }) {
  const id = session.newId();
  const args = { id, text: name, ...(amount && { amount }), at: Date.now(), day: today() };
  if (!await session.submit([{ kind: "addStock", args }])) return { error: words.notSaved };
  return { undo: { kind: "finishBatch", args: { ids: [id], as: "takenBack" } } };
}
