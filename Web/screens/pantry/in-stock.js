// What the list says of an item that is in stock.

import { pantry as text } from "../../words/pantry.js";
import { bySpelling, identify, survivorOf } from "../items/known.js";
import { keyOf, startsWithAmount } from "../items/names.js";
import { today } from "../plan/days.js";
import { amountOf, stockOf } from "./stock.js";
import { pastDay } from "./wording.js";

/** @import { Need } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

/** @param {Rows} rows @param {string | undefined} item @param {string} name */
function hint(rows, item, name) {
  const stocks = stockOf(rows);
  const key = keyOf(name);
  const stock = stocks.get(survivorOf(rows, item ?? "")?.id ?? "") ??
    [...stocks.values()].find((each) => !each.item && keyOf(each.name) === key);
  if (!stock) return undefined;
  const { batches, isGuess } = stock;
  const amount = batches.some(({ quantity }) => quantity) ? amountOf(batches) : "";
  if (!isGuess) return text.hint.confirmed(amount);
  return text.hint.guess(amount, pastDay(batches[batches.length - 1].bought, today()));
}

/** @param {Rows} rows @param {string} name */
export const hintForName = (rows, name) => hint(rows, bySpelling(rows).get(keyOf(name))?.id, name);

/** Until the server has read it, "2 eggs" counts as eggs, but "oat milk" not as milk.
 * @param {Rows} rows @param {Need} need */
export function hintForNeed(rows, need) {
  const { is, like } = identify(rows, need);
  const rest = ` ${keyOf(need.name).replace(/^[\d ]*\d(?: ?(?:x|k?g|m?l|lb|oz))? /, "")}`;
  const isAllOfIt = startsWithAmount(need.name) &&
    like?.spellings.some((each) => rest === ` ${keyOf(each)}`);
  return hint(rows, (is ?? (isAllOfIt ? like : undefined))?.id, need.name);
}
