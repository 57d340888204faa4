// Keeps the lines in the order that a shopper has been following, whatever is learned meanwhile.

import { isAtEnd } from "./placing.js";

/** @import { Line } from "./lines.js" */

/** `order` holds items.
 * @typedef {{kind: "home"} | {kind: "shopping", tickedAt: number, order: string[]}} Trip */

const IDLE_LIMIT = 45 * 60 * 1000;

/** @type {Trip} */
export const atHome = { kind: "home" };

/** A need that the server has not read is held under its own id, so it is free to move once read.
 * @param {Line[]} lines */
const orderOf = (lines) => [...new Set(lines.map((line) => line.item))];

/** @param {Line[]} shown @param {number} now @returns {Trip} */
export const afterTick = (shown, now) => ({
  kind: "shopping",
  tickedAt: now,
  order: orderOf(shown),
});

/** The trip that holds the lines in the order `shown`, if it is still going on. It outlasts another
 * shopper's "Done" while anything is left to get, since this one may still be in the aisles.
 * @param {Trip} trip @param {Line[]} shown @param {number} now @returns {Trip} */
export function following(trip, shown, now) {
  return isUnderWay(trip, now) && shown.length > 0 ? { ...trip, order: orderOf(shown) } : atHome;
}

/** @param {Trip} trip @param {number} now @returns {trip is Trip & {kind: "shopping"}} */
const isUnderWay = (trip, now) => trip.kind === "shopping" && now - trip.tickedAt < IDLE_LIMIT;

/** `lines` with those that the trip holds in its order. Any other follows the line that it follows
 * in `lines`, or stays last if nothing places it.
 * @param {Trip} trip @param {Line[]} lines @param {number} now */
export function inTripOrder(trip, lines, now) {
  if (!isUnderWay(trip, now)) return lines;
  const held = new Map(trip.order.map((item, index) => [item, index]));
  let previous = -1;
  const ranked = lines.map((line) => {
    const index = held.get(line.item);
    previous = index ?? previous;
    return { line, rank: index ?? (isAtEnd(line.position) ? held.size : previous + 0.5) };
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ line }) => line);
}
