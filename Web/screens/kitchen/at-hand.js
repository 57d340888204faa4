// What a recipe's own screens say of the stock.

import { kitchen } from "../../words/kitchen.js";
import { stockOf } from "../pantry/stock.js";
import { today } from "../plan/days.js";
import { shows } from "../settings/choices.js";
import { coverOf } from "./ranking.js";
import { stockFor, wantsOf } from "./wants.js";

/** @import { Progress } from "../cooking/progress.js" */

/** None while the pantry is hidden or empty. @param {Progress} progress */
function coversOf({ session: { view: { rows } }, recipe, measures }) {
  if (!shows("pantry") || stockOf(rows).size === 0) return [];
  return wantsOf(rows, recipe, measures.scale)
    .map((want) => ({
      key: want.key,
      stock: stockFor(rows, want),
      cover: coverOf(rows, want, today()),
    }));
}

/** "you have 6 of 8". @param {Progress} progress */
export function shareAtHand(progress) {
  const covers = coversOf(progress);
  const had = covers.filter(({ cover }) => cover === "enough").length;
  return covers.length > 0 && kitchen.youHave(had, covers.length);
}

/** By item, what to say of its stock, and whether that is sure to be enough.
 * @param {Progress} progress */
export const notesAtHand = (progress) =>
  new Map(
    coversOf(progress).flatMap(({ key, stock, cover }) => {
      if (!stock) return [];
      const note = [
        kitchen.inStock(stock.amount),
        cover === "enough" ? stock.isGuess && kitchen.guess : kitchen.falls[cover],
      ].filter(Boolean).join(" · ");
      return [[key, { note, isSure: cover === "enough" && !stock.isGuess }]];
    }),
  );
