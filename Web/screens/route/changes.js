// Predictions of the routes' changes. Tests/Cases/changes.json holds them to the server's results.

import { placeId, routesOf } from "../list/route.js";

/** @import { Rows } from "../../sync/replica.js" */

export const routeReducers = {
  /** Only the server knows the typical order, so the places stay where they are until it answers.
   * `member` serves only this prediction.
   * @param {Rows} rows @param {{store: string, member?: string}} args */
  resetRoute(rows, { store: id, member }) {
    const store = rows.get("store", id);
    if (!store) return;
    const [route] = routesOf(rows, store, member ?? null);
    if (route.owner === null) rows.put({ ...store, trips: 0 });
    else rows.put({ type: "ownRoute", id: `${id}/${route.owner}`, trips: 0 });
    for (const place of rows.all("place")) {
      if (place.id === placeId(route, place.item)) rows.put({ ...place, basis: "guessed" });
    }
  },
};
