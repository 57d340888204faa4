// Predictions of the stores' changes. Tests/Cases/changes.json holds them to the server's results.

import { oldestFirst } from "../../sync/replica.js";
import { openNeeds } from "../list/changes.js";

/** @import { Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Seen } from "../list/changes.js" */

/** @param {Rows} rows */
export const openStores = (rows) =>
  rows.all("store").filter((store) => store.state === "open").sort(oldestFirst);

/** The other open stores that show this one's list.
 * @param {Rows} rows @param {Store} store */
export const sharersOf = (rows, store) =>
  openStores(rows).filter((other) => other.id !== store.id && other.list === store.list);

export const storeReducers = {
  /** @param {Rows} rows @param {{id: string, name: string, list: string}} args */
  addStore(rows, { id, name, list }) {
    if (rows.get("store", id)) return;
    const created = rows.nextCreated("store");
    rows.put({
      type: "store",
      id,
      name,
      list,
      state: "open",
      ordering: "learned",
      trips: 0,
      created,
    });
  },

  /** @param {Rows} rows
   * @param {{id: string, name?: string, list?: string, ordering?: Store["ordering"]}} args */
  editStore(rows, { id, name, list, ordering }) {
    const store = rows.get("store", id);
    if (!store) return;
    rows.put({
      ...store,
      name: name ?? store.name,
      list: list ?? store.list,
      ordering: ordering ?? store.ordering,
      state: "open",
    });
    if (list === undefined || sharersOf(rows, store).length > 0) return;
    for (const need of openNeeds(rows, store.list)) rows.put({ ...need, list });
  },

  /** @param {Rows} rows @param {{id: string, needs?: Seen[]}} args */
  removeStore(rows, { id, needs }) {
    const store = rows.get("store", id);
    if (!store || openStores(rows).length < 2) return;
    const stamps = new Map(needs?.map((need) => [need.id, need.seen]));
    const hidesUnseen = needs && sharersOf(rows, store).length === 0 &&
      openNeeds(rows, store.list).some((need) => stamps.get(need.id) !== need.stamp);
    if (!hidesUnseen) rows.put({ ...store, state: "removed" });
  },

  /** @param {Rows} rows @param {{id: string, location: Store["location"]}} args */
  locateStore(rows, { id, location }) {
    const store = rows.get("store", id);
    if (store) rows.put({ ...store, location });
  },

  /** @param {Rows} rows @param {{id: string}} args */
  restoreStore(rows, { id }) {
    const store = rows.get("store", id);
    if (store) rows.put({ ...store, state: "open" });
  },
};
