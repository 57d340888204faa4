import { compare, oldestFirst } from "../../sync/replica.js";
import { shownName } from "../items/known.js";
import { openNeeds } from "./changes.js";
import { locate } from "./placing.js";
import { routesOf } from "./route.js";

/** @import { Need, Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

/**
 * The open needs of one list that have the same item and state.
 * @typedef {object} Line
 * @property {string} id
 * @property {Need[]} needs Oldest first.
 * @property {string} item
 * @property {string} name
 * @property {string} amount
 * @property {string} note
 * @property {boolean} checked
 * @property {string | null} category Null while nothing is known about the item.
 * @property {number} position
 */

/** The lines of a store's list, in walking order.
 * @param {Rows} rows @param {Store} store
 * @param {string | null} member Who walks, in case they keep a route of their own.
 * @returns {Line[]} */
export function linesOf(rows, store, member = null) {
  const routes = routesOf(rows, store, member);
  /** @type {Map<string, ReturnType<typeof locate> & {needs: Need[]}>} */
  const groups = new Map();
  for (const need of openNeeds(rows, store.list).sort(oldestFirst)) {
    const location = locate(rows, routes, need);
    const key = `${location.item}/${need.state}`;
    if (!groups.has(key)) groups.set(key, { ...location, needs: [] });
    groups.get(key)?.needs.push(need);
  }
  // The sort is stable and the groups are oldest first, which settles the remaining ties.
  return [...groups.values()]
    .sort((a, b) => compare(a.position, b.position) || compare(a.item, b.item))
    .map((group) => ({
      ...group,
      id: group.needs[0].id,
      name: shownName(rows, group.needs[0].name, group.item),
      checked: group.needs[0].state === "checked",
      amount: amountOf(group.needs, rows.get("total", `${store.list}/${group.item}`)?.sums ?? []),
      note: [...new Set(group.needs.flatMap((need) => need.note || []))].join("; "),
    }));
}

/** @param {Need[]} needs @param {{needs: string[], amount: string | null}[]} sums */
function amountOf(needs, sums) {
  const total = sums.find((sum) =>
    sum.needs.length === needs.length && needs.every(({ id }) => sum.needs.includes(id))
  );
  return total ? total.amount ?? "" : needs.flatMap((need) => need.amount || []).join(" + ");
}

/** @param {Line} line */
export const idsOf = (line) => line.needs.map(({ id }) => id);

/** The recipes that asked for it, each once.
 * @param {Line} line @returns {[id: string, title: string][]} */
export const recipesOf = ({ needs }) => [
  ...new Map(
    needs.flatMap(({ recipe, recipeTitle }) => recipe ? [[recipe, recipeTitle ?? ""]] : []),
  ),
];

/** The line's needs as `check` and `remove` name them.
 * @param {Line} line */
export const asSeen = (line) => line.needs.map(({ id, stamp }) => ({ id, seen: stamp }));
