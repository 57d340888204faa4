// Predictions of the list's changes. Tests/Cases/changes.json holds them to the server's results.

import { identify } from "../items/known.js";
import { capitalised } from "../items/names.js";
import { correctStock, stockBought, takeBack } from "../pantry/stocking.js";
import { liftDismissal } from "../quick-add/changes.js";
import { locate } from "./placing.js";
import { placeId, routesOf } from "./route.js";

/** @import { Need, Row } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

/** @typedef {{id: string, seen: string}} Seen */
/** @typedef {Partial<Record<Need["state"], Need["state"]>>} Transitions */

/** @param {Need} need */
export const isOpen = (need) => need.state === "needed" || need.state === "checked";

/** @param {Row} row */
export const isSpentNeed = (row) => row.type === "need" && !isOpen(/** @type {Need} */ (row));

/** @param {Rows} rows @param {string} list */
export const openNeeds = (rows, list) =>
  rows.all("need").filter((need) => need.list === list && isOpen(need));

/** @param {Rows} rows @param {string[]} ids @param {Transitions} transitions
 * @param {string} [stamp] */
function advance(rows, ids, transitions, stamp) {
  for (const id of ids) {
    const need = rows.get("need", id);
    if (!need) continue;
    if (transitions[need.state] === "needed") takeBack(rows, need);
    rows.put({ ...need, state: transitions[need.state] ?? need.state, stamp: stamp ?? need.stamp });
  }
}

/** What the server has yet to make of a new amount. */
const UNREAD = { extent: undefined, quantity: undefined };

/** @param {Rows} rows @param {Need} old @param {Partial<Need>} fields */
function revise(rows, old, fields) {
  const need = { ...old, ...fields };
  rows.put(need);
  if (need.state === "checked") correctStock(rows, need);
  else if (need.state === "needed" && old.state !== "needed") takeBack(rows, old);
}

/** The ids of the needs that nobody has changed since they were seen.
 * @param {Rows} rows @param {Seen[]} needs */
const unchanged = (rows, needs) =>
  needs.filter(({ id, seen }) => rows.get("need", id)?.stamp === seen).map(({ id }) => id);

export const listReducers = {
  /** @param {Rows} rows
   * @param {{id: string, store: string, text: string, amount?: string, note?: string,
   *   asTyped?: boolean}} args
   * @param {string} stamp */
  addItem(rows, { id, store: storeId, text, amount, note }, stamp) {
    const store = rows.get("store", storeId);
    if (!store || rows.get("need", id)) return;
    rows.put({ ...store, state: "open" });
    rows.put({
      type: "need",
      id,
      list: store.list,
      item: null,
      text,
      name: text,
      amount: amount || null,
      note: note || null,
      state: "needed",
      stamp,
      created: rows.nextCreated("need"),
    });
  },

  /** @param {Rows} rows
   * @param {{id: string, name?: string, amount?: string, note?: string, shown?: string}} args
   * @param {string} stamp */
  editItem(rows, { id, name, amount, note, shown }, stamp) {
    const need = rows.get("need", id);
    if (!need) return;
    const isSameAmount = (amount ?? need.amount) === need.amount;
    revise(rows, need, {
      name: name ?? need.name,
      amount: (amount ?? need.amount) || null,
      ...isSameAmount ? {} : UNREAD,
      note: (note ?? need.note) || null,
      state: need.state === "checked" && shown !== "needed" ? "checked" : "needed",
      stamp,
    });
  },

  /** @param {Rows} rows @param {{id: string}} args @param {string} stamp */
  keepAsTyped(rows, { id }, stamp) {
    const need = rows.get("need", id);
    if (!need) return;
    // What the note has from the text goes back into the name.
    const typedNote = need.note?.split("; ").filter((part) => !need.text.includes(part)).join("; ");
    const name = capitalised(need.text);
    revise(rows, need, {
      item: null,
      name,
      amount: null,
      ...UNREAD,
      note: typedNote || null,
      stamp,
    });
  },

  /** Only the server can read the name, so it shows as it is until then.
   * @param {Rows} rows @param {{id: string}} args @param {string} stamp */
  cleanUp(rows, { id }, stamp) {
    advance(rows, [id], {}, stamp);
  },

  /** @param {Rows} rows @param {{store: string, needs: Seen[], at: number, day?: string}} args */
  check(rows, { needs, at, day }) {
    const ids = unchanged(rows, needs);
    const ticked = ids.flatMap((id) => rows.get("need", id) ?? []);
    advance(rows, ids, { needed: "checked" });
    for (const need of ticked) liftDismissal(rows, identify(rows, need).is?.id ?? "");
    stockBought(rows, ticked.filter(({ state }) => state === "needed"), at, day);
  },

  /** @param {Rows} rows @param {{ids: string[]}} args @param {string} stamp */
  uncheck(rows, { ids }, stamp) {
    advance(rows, ids, { checked: "needed", cleared: "needed" }, stamp);
  },

  /** @param {Rows} rows @param {{needs: Seen[]}} args */
  remove(rows, { needs }) {
    advance(rows, unchanged(rows, needs), { needed: "removed", checked: "removed" });
  },

  /** @param {Rows} rows @param {{ids: string[]}} args @param {string} stamp */
  restore(rows, { ids }, stamp) {
    advance(rows, ids, { removed: "needed", cleared: "checked" }, stamp);
  },

  /** @param {Rows} rows @param {{store: string, ids: string[]}} args */
  finishTrip(rows, { ids }) {
    advance(rows, ids, { checked: "cleared" });
  },

  /** @param {Rows} rows @param {{ids: string[], store: string}} args @param {string} stamp */
  moveToStore(rows, { ids, store: storeId }, stamp) {
    const store = rows.get("store", storeId);
    if (!store) return;
    rows.put({ ...store, state: "open" });
    for (const need of ids.flatMap((id) => rows.get("need", id) ?? []).filter(isOpen)) {
      rows.put({ ...need, list: store.list, stamp });
    }
  },

  /** `member` serves only this prediction: the server knows who sent the change.
   * @param {Rows} rows
   * @param {{store: string, id: string, after?: string, before?: string, member?: string}} args */
  moveItem(rows, { store: storeId, id, after, before, member }) {
    const store = rows.get("store", storeId);
    if (!store) return;
    const routes = routesOf(rows, store, member ?? null);
    const [moved, above, below] = [id, after, before].map((each) => {
      const need = each === undefined ? undefined : rows.get("need", each);
      return need && locate(rows, routes, need);
    });
    const position = above && below
      ? (above.position + below.position) / 2
      : above
      ? above.position + 1
      : below && below.position - 1;
    if (!moved || position === undefined) return;
    const { item } = moved;
    const place = { id: placeId(routes[0], item), store: storeId, item, position };
    rows.put({ type: "place", ...place, basis: "learned" });
  },
};
