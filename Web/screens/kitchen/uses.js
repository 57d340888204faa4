// What cooking a recipe has taken from the stock, as far as that can be known.

import { draw } from "../pantry/stock.js";
import { quantitiesOf, stockFor, wantsOf } from "./wants.js";
import { minus } from "../pantry/counts.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Quantity } from "../pantry/rows.js" */
/** @import { Draw, Stock } from "../pantry/stock.js" */
/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Want } from "./wants.js" */

/** `draws` are for the quantities that convert. Without any, only the cook can say what went.
 * @typedef {{want: Want, stock: Stock, quantities: Quantity[], unconverted: Quantity[],
 *   draws: Draw[]}} Use */

/** The batches as the draws leave them, without the empty ones.
 * @param {Stock["batches"]} batches @param {Draw[]} draws */
export const after = (batches, draws) =>
  batches.map((batch) => ({
    ...batch,
    left: draws.filter((each) => each.batch.id === batch.id)
      .reduce((left, { count }) => minus(left, count), batch.left),
  })).filter(({ left }) => left !== "0");

/** One for each ingredient that is in stock.
 * @param {Rows} rows @param {Recipe} recipe @param {string} scale @returns {Use[]} */
export function usesOf(rows, recipe, scale) {
  return wantsOf(rows, recipe, scale).flatMap((want) => {
    const stock = stockFor(rows, want);
    if (!stock) return [];
    /** @type {Use} */
    const use = { want, stock, quantities: [], unconverted: [], draws: [] };
    for (const quantity of quantitiesOf(want, stock.batches)) {
      const draws = draw(after(stock.batches, use.draws), quantity);
      use.draws.push(...draws ?? []);
      (draws ? use.quantities : use.unconverted).push(quantity);
    }
    return use;
  });
}
