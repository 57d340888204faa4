// Predictions of Quick Add's changes. Tests/Cases/changes.json holds them to the server's results.

/** @import { Rows } from "../../sync/replica.js" */

/** @param {Rows} rows @param {string} item */
export const isDismissed = (rows, item) => rows.get("dismissal", item)?.state === "dismissed";

/** @param {Rows} rows @param {string} item */
export function liftDismissal(rows, item) {
  if (isDismissed(rows, item)) rows.put({ type: "dismissal", id: item, state: "lifted" });
}

export const suggestionReducers = {
  /** @param {Rows} rows @param {{item: string}} args */
  dismissSuggestion(rows, { item }) {
    rows.put({ type: "dismissal", id: item, state: "dismissed" });
  },

  /** @param {Rows} rows @param {{item: string}} args */
  restoreSuggestion(rows, { item }) {
    liftDismissal(rows, item);
  },
};
