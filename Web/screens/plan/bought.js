// What ticking a need does to the meal that it is for.

/** @import { Need } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

/** A tick that the pantry does not take in settles the need's item, and unticking undoes that.
 * @param {Rows} rows @param {Need} need @param {boolean} isSettled */
export function settleForMeal(rows, { meal: id, item }, isSettled) {
  const meal = rows.get("meal", id ?? "");
  if (!meal || !item || meal.settled.includes(item) === isSettled) return;
  const others = meal.settled.filter((each) => each !== item);
  rows.put({ ...meal, settled: isSettled ? [...others, item] : others });
}
