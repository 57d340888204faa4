import { compare } from "../../sync/replica.js";
import { isInUse } from "../items/known.js";
import { isManual, placeOf, routesOf } from "../list/route.js";

/** @import { Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

/** @typedef {{item: string, name: string, category: string, position: number,
 *   isGuess: boolean}} Stop */

/** Every item of the household, in the order in which a member walks the store. A manual order
 * guesses nothing.
 * @param {Rows} rows @param {Store} store @param {string | null} member @returns {Stop[]} */
export function stopsOf(rows, store, member) {
  const routes = routesOf(rows, store, member);
  return rows.all("item").filter(isInUse).flatMap(({ id, name, category }) => {
    const place = placeOf(rows, routes, id);
    if (!place) return [];
    const isGuess = !isManual(store) && place.basis === "guessed";
    return { item: id, name, category, position: place.position, isGuess };
  }).sort((a, b) => compare(a.position, b.position) || compare(a.item, b.item));
}
