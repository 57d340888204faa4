// Taking stock out, with an undo.

import { currentStore } from "../stores/menu.js";
import { isBelowMinimum, leftAfter, listedNeeds, stockKey, stockOf } from "./stock.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Batch } from "./rows.js" */
/** @import { Draw, Stock } from "./stock.js" */

/** @param {Stock} stock @param {Draw[]} draws */
const runsOut = ({ batches }, draws) => batches.every((batch) => leftAfter(batch, draws) === "0");

/** Lists what the draws take below its minimum, as the server will, so that it shows offline too.
 * What was short already may have been taken off the list on purpose, so it waits until it runs out.
 * @param {Session} session @param {Draw[]} draws */
function refills(session, draws) {
  const { rows } = session.view;
  const store = currentStore(rows);
  const keys = new Set(draws.map(({ batch }) => stockKey(rows, batch)));
  const low = [...keys].flatMap((key) => stockOf(rows).get(key) ?? [])
    .filter((stock) => isBelowMinimum(rows, stock, draws))
    .filter((stock) => !isBelowMinimum(rows, stock) || runsOut(stock, draws));
  if (!store || low.length === 0) return [];
  const listed = listedNeeds(rows).filter(({ state }) => state === "needed")
    .map((need) => stockKey(rows, need));
  return low.filter(({ key }) => !listed.includes(key))
    .map(({ name }) => ({ id: session.newId(), store: store.id, text: name }));
}

/** Resolves with the intents that undo it, or with null if it could not be stored.
 * @param {Session} session @param {Draw[]} draws
 * @param {Batch[]} [finished] Gone, whatever they held.
 * @param {"usedUp" | "thrownAway" | "takenBack"} [as] What became of those.
 * @returns {Promise<Intent[] | null>} */
export async function takeOut(session, draws, finished = [], as = "usedUp") {
  const adds = refills(session, [
    ...draws,
    ...finished.map((batch) => ({ batch, count: batch.left })),
  ]);
  const at = Date.now();
  const uses = draws.map(({ batch, count }) => ({
    id: session.newId(),
    batch: batch.id,
    count,
    at,
  }));
  const ids = finished.map(({ id }) => id);
  const intents = /** @type {Intent[]} */ ([
    ...adds.map((args) => ({ kind: "addItem", args })),
    ...uses.map((args) => ({ kind: "useStock", args })),
    ...ids.length > 0 ? [{ kind: "finishBatch", args: { ids, as } }] : [],
  ]);
  const changes = await session.submit(intents);
  if (!changes) return null;
  const needs = adds.map(({ id }, index) => ({ id, seen: changes[index].id }));
  return /** @type {Intent[]} */ ([
    uses.length > 0 && { kind: "undoMovement", args: { ids: uses.map(({ id }) => id) } },
    ids.length > 0 && { kind: "restoreBatch", args: { ids } },
    needs.length > 0 && { kind: "remove", args: { needs } },
  ].filter(Boolean));
}
