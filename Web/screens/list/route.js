// Which of the synced places order a store's list for one member.

import { oldestFirst, UNCONFIRMED } from "../../sync/replica.js";

/** @import { Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

/** `owner` is null for the household's shared route.
 * @typedef {{store: string, owner: string | null}} Route */

/** @param {Route} route @param {string} item */
export const placeId = ({ store, owner }, item) =>
  owner === null ? `${store}/${item}` : `${store}/${item}/${owner}`;

/** Whether only drags change its order. @param {Store | undefined} store */
export const isManual = (store) => store?.ordering === "manual";

/** The routes to look for an item's place in, best first. The first is the one that learns.
 * @param {Rows} rows @param {Store} store @param {string | null} member @returns {Route[]} */
export function routesOf(rows, store, member) {
  const owners = !isManual(store) && keepsOwnRoute(rows, member) ? [member, null] : [null];
  const lender = hasPlaces(rows, store) ? undefined : rows.all("store").sort(oldestFirst)
    .find((other) => other.list === store.list && other.state === "open" && hasPlaces(rows, other));
  return (lender ? [store, lender] : [store])
    .flatMap(({ id }) => owners.map((owner) => ({ store: id, owner })));
}

/** @param {Rows} rows @param {Route[]} routes @param {string} item */
export function placeOf(rows, routes, item) {
  for (const route of routes) {
    const place = rows.get("place", placeId(route, item));
    if (place) return place;
  }
}

/** How many trips the order comes from, and whose they are.
 * @param {Rows} rows @param {Store} store @param {string | null} member
 * @returns {{kind: "own" | "shared" | "manual", trips: number}} */
export function learnedFrom(rows, store, member) {
  if (isManual(store)) return { kind: "manual", trips: 0 };
  const own = keepsOwnRoute(rows, member) && rows.get("ownRoute", `${store.id}/${member}`);
  return own ? { kind: "own", trips: own.trips } : { kind: "shared", trips: store.trips };
}

/** @param {Rows} rows @param {string | null} member */
const keepsOwnRoute = (rows, member) => member !== null && rows.get("member", member)?.ownRoute;

/** Whether the server has sent any. A store that it has not seen has only predicted ones.
 * @param {Rows} rows @param {Store} store */
function hasPlaces(rows, { id, created }) {
  if (created >= UNCONFIRMED) return false;
  for (const place of rows.table("place").values()) if (place.store === id) return true;
  return false;
}
