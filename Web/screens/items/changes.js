// Predictions of the items' changes. Tests/Cases/changes.json holds them to the server's results.

import { identify, itemWithin, lineage, survivorOf } from "./known.js";

/** @import { Rows } from "../../sync/replica.js" */

export const itemReducers = {
  /** @param {Rows} rows @param {{id: string, category: string}} args */
  setCategory(rows, { id, category }) {
    const need = rows.get("need", id);
    if (!need) return;
    const item = identify(rows, need).is;
    rows.put(item ? { ...item, category } : { ...need, category });
  },

  /** @param {Rows} rows @param {{item: string, into: string}} args */
  mergeItems(rows, { item, into }) {
    const [merged, survivor] = [item, into].map((id) => survivorOf(rows, id));
    if (!merged || !survivor || merged === survivor) return;
    rows.put({ ...merged, state: "merged", mergedInto: survivor.id });
    rows.put({ ...survivor, state: "known" });
    for (const need of rows.all("need")) {
      if (need.item === merged.id) rows.put({ ...need, item: survivor.id });
    }
  },

  /** @param {Rows} rows @param {{item: string}} args */
  splitItem(rows, { item }) {
    const [split, ...into] = lineage(rows, item);
    if (into.length === 0) return;
    for (const need of rows.all("need").filter((each) => each.item === into.at(-1)?.id)) {
      const named = itemWithin(rows, need.name);
      if (named && lineage(rows, named.id).includes(split)) rows.put({ ...need, item });
    }
    rows.put({ ...split, state: "known", mergedInto: null });
  },
};
