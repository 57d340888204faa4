// What the list says of an item that is in stock.

import { pantry as text } from "../../words/pantry.js";
import { today } from "../plan/days.js";
import { amountOf, nameKey, stockKey, stockOf } from "./stock.js";
import { pastDay } from "./wording.js";

/** @import { Rows } from "../../sync/replica.js" */

/** @param {Rows} rows @param {{item?: string | null, name: string}} need */
export function hintForNeed(rows, need) {
  const stocks = stockOf(rows);
  const stock = stocks.get(stockKey(rows, need)) ?? stocks.get(nameKey(need.name));
  if (!stock) return undefined;
  const { batches, isGuess } = stock;
  const amount = batches.some(({ quantity }) => quantity) ? amountOf(batches) : "";
  if (!isGuess) return text.hint.confirmed(amount);
  return text.hint.guess(amount, pastDay(batches[batches.length - 1].bought, today()));
}

/** @param {Rows} rows @param {string} name */
export const hintForName = (rows, name) => hintForNeed(rows, { name });
