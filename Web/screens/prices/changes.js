// Predictions of the prices' changes. Tests/Cases/changes.json holds them to the server's results.

import { identify } from "../items/known.js";
import { measureOf } from "./estimate.js";
import { currencyOf } from "./money.js";

/** @import { Price, Row, Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

/** @typedef {{store: string, needs: string[], minor: number | null, currency: string, at: number}} Pricing */

/** @param {Row} row */
export const isClearedPrice = (row) =>
  row.type === "price" && /** @type {Price} */ (row).state === "cleared";

/** The change that says what some needs cost together, or with null takes that back.
 * @param {Rows} rows @param {Pick<Store, "id">} store @param {string[]} needs Oldest first.
 * @param {number | null} minor @returns {{kind: "setPrice", args: Pricing}} */
export const pricing = (rows, store, needs, minor) => ({
  kind: "setPrice",
  args: { store: store.id, needs, minor, currency: currencyOf(rows), at: Date.now() },
});

export const priceReducers = {
  /** @param {Rows} rows @param {Pricing} args */
  setPrice(rows, { store, needs: ids, minor, currency, at }) {
    for (const id of ids) {
      const price = rows.get("price", `${store}/${id}`);
      if (price) rows.put({ ...price, state: "cleared" });
    }
    const needs = ids.flatMap((id) => rows.get("need", id) ?? []);
    if (minor === null || needs.length === 0) return;
    if (!rows.get("preference", "currency")) priceReducers.setCurrency(rows, { currency });
    const [oldest] = needs;
    rows.put({
      type: "price",
      id: `${store}/${oldest.id}`,
      store,
      need: oldest.id,
      item: oldest.item ?? identify(rows, oldest).is?.id ?? oldest.id,
      minor,
      currency,
      ...measureOf(rows, needs),
      unitPrice: null,
      at,
      created: rows.nextCreated("price"),
      state: "set",
    });
  },

  /** @param {Rows} rows @param {{currency: string}} args */
  setCurrency(rows, { currency }) {
    rows.put({ type: "preference", id: "currency", value: currency });
  },
};
