// What is at home or on a list, for meals to lay claim to.

import { oldestFirst } from "../../sync/replica.js";
import { itemKey, leftOf, listedNeeds, stockKey, stockOf } from "../pantry/stock.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Batch, Quantity } from "../pantry/rows.js" */
/** @import { Meal } from "../plan/rows.js" */

/**
 * @typedef {object} Supply
 * @property {"home" | "listed" | "new"} source `new` is what is about to be added.
 * @property {Quantity | null} quantity What no meal has claimed yet. Null if its size is not known.
 * @property {number} owner The place among the meals of the one that it was got for, or else -1.
 * @property {Batch} [batch]
 * @property {string} [list]
 * @property {boolean} [isTicked] Whether it is in the basket of a trip that is not finished.
 */

/** By item. A ticked line that the pantry took in is there as stock alone.
 * @param {Rows} rows @param {Meal[]} meals Those still to cook, in order.
 * @param {boolean} hasPantry Without it, only what was bought for these meals counts as at home. */
export function suppliesOf(rows, meals, hasPantry) {
  const places = new Map(meals.map(({ id }, place) => [id, place]));
  const buyers = new Map(
    meals.flatMap(({ bought = [] }, place) => bought.map((id) => [id, place])),
  );
  /** @param {string | null} id Of a need. */
  const ownerOf = (id) =>
    places.get(rows.get("need", id ?? "")?.meal ?? "") ?? buyers.get(id ?? "") ?? -1;

  /** @type {Map<string, Supply[]>} */
  const supplies = new Map();
  /** What was got for a meal is filed as its ingredient is, even if that is an unread "2 leeks".
   * @param {{item: string | null, name: string}} thing @param {Supply} supply */
  function add(thing, supply) {
    const key = (supply.owner < 0 ? stockKey : itemKey)(rows, thing);
    if (!supplies.get(key)?.push(supply)) supplies.set(key, [supply]);
  }
  for (const { batches } of stockOf(rows).values()) {
    for (const batch of batches) {
      const owner = ownerOf(batch.need);
      const isTicked = rows.get("need", batch.need ?? "")?.state === "checked";
      if (!hasPantry && owner < 0 && !isTicked) continue;
      add(batch, { source: "home", quantity: leftOf(batch), owner, batch, isTicked });
    }
  }
  const stocked = new Set(
    rows.all("batch").filter(({ state }) => state !== "takenBack").map(({ need }) => need),
  );
  for (const need of listedNeeds(rows).sort(oldestFirst)) {
    const isTicked = need.state === "checked";
    if (isTicked && stocked.has(need.id)) continue;
    const { quantity = null, list } = need;
    add(need, { source: "listed", quantity, owner: ownerOf(need.id), list, isTicked });
  }
  return supplies;
}
