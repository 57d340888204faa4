// Where a need belongs in a store, also before the server has read its text.

import { UNCONFIRMED } from "../../sync/replica.js";
import { identify } from "../items/known.js";
import { startsWithAmount } from "../items/names.js";
import { isManual, placeOf } from "./route.js";

/** @import { Need } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Route } from "./route.js" */

/** Needs that nothing places are at or near this position, beyond any that the server gives. */
const END = 1e12;

/** @param {number} position */
export const isAtEnd = (position) => position >= END;

/** A need that is of no known item yet stands for an item of its own, under the need's id.
 * @param {Rows} rows @param {Route[]} routes @param {Need} need
 * @returns {{item: string, category: string | null, position: number}} */
export function locate(rows, routes, need) {
  const { is, like } = identify(rows, need);
  const item = need.item ?? is?.id ?? need.id;
  // A manual order has new items last. "2 l milk" is likely the known milk, and "oat milk" new.
  const goesLast = isManual(rows.get("store", routes[0].store)) && !startsWithAmount(need.name);
  const place = placeOf(rows, routes, item) ??
    (like && !goesLast ? placeOf(rows, routes, like.id) : undefined);
  return {
    item,
    category: need.category ?? (is ?? like)?.category ?? null,
    position: place?.position ?? END + Math.max(0, need.created - UNCONFIRMED + 1),
  };
}
