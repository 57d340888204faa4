// Which of the server's suggestions still hold, given what has happened on this device since.

import { identify, survivorOf } from "../items/known.js";
import { keyOf, startsWithAmount } from "../items/names.js";
import { isDismissed } from "./changes.js";

/** @import { Need } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Habit, Suggested } from "./habits.js" */

/** @typedef {{item: string, name: string}} Thing */

/** @param {Rows} rows */
export const boughtNeeds = (rows) => rows.all("need").filter(({ state }) => state === "cleared");

/** Whether one of `needs` asks for a thing. A staple may be no item yet, so names count too.
 * @param {Rows} rows @param {Need[]} needs @returns {(thing: Thing) => boolean} */
export function askedForBy(rows, needs) {
  const items = new Set(needs.map((need) => {
    const { is, like } = identify(rows, need);
    return need.item ?? (is ?? (startsWithAmount(need.name) ? like : undefined))?.id;
  }));
  const unread = new Set(needs.filter(({ item }) => item === null).map(({ name }) => keyOf(name)));
  return ({ item, name }) =>
    items.has(survivorOf(rows, item)?.id ?? item) || unread.size > 0 && unread.has(keyOf(name));
}

/** The suggestions that are not on the list, and were neither bought nor merged away since.
 * @param {Rows} rows @param {Suggested} suggested @param {Need[]} listed
 * @returns {{offered: Habit[], dismissed: Habit[]}} */
export function offers(rows, { suggestions, knewOf }, listed) {
  const known = new Set(knewOf);
  const boughtSince = boughtNeeds(rows).filter(({ id }) => !known.has(id));
  const isCovered = askedForBy(rows, [...listed, ...boughtSince]);
  const open = suggestions.filter((habit) =>
    !isCovered(habit) && rows.get("item", habit.item)?.state !== "merged"
  );
  return {
    offered: open.filter(({ item }) => !isDismissed(rows, item)),
    dismissed: open.filter(({ item }) => isDismissed(rows, item)),
  };
}
