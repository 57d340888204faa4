// Which recipes the stock is good for.

import { compare as order } from "../../sync/replica.js";
import { itemKey, leftOf, nameKey, stockOf } from "../pantry/stock.js";
import { daysBetween, today } from "../plan/days.js";
import { readingOf } from "../recipes/reading.js";
import { claim } from "./claims.js";
import { SOON } from "./missing.js";
import { isWater, stockFor, wantsOf } from "./wants.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Stock } from "../pantry/stock.js" */
/** @import { Day } from "../plan/days.js" */
/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Supply } from "./supplies.js" */
/** @import { Want } from "./wants.js" */

/** `lacking` has what there is too little of too, and `soon` what it would use up in time.
 * @typedef {{recipe: Recipe, wants: Want[], lacking: Want[], soon: Want[], score: number}} Idea */

/** How many recipes have their amounts compared, of those that look best without. */
const SHORTLIST = 150;

/** Stock in units that do not convert is taken for enough, and what is past its date is not there.
 * @param {Rows} rows @param {Want} want @param {Day} day @returns {"enough" | "some" | "none"} */
export function coverOf(rows, want, day) {
  /** @type {Supply[]} */
  const supplies = (stockFor(rows, want)?.batches ?? [])
    .map((batch) => ({ source: "home", quantity: leftOf(batch), owner: -1, batch }));
  const { claims, purchases } = claim(want, { place: 0, date: day, mayBuy: true }, supplies);
  if (purchases.length === 0) return "enough";
  return claims.some(({ supply }) => supply.batch) ? "some" : "none";
}

/** From 0 up to 1 for what expires today. Null if all of it is past its date.
 * @param {Stock} stock @param {Day} day */
function urgencyOf({ batches }, day) {
  const days = batches.map(({ expires }) => expires ? daysBetween(day, expires) : Infinity)
    .filter((left) => left >= 0);
  return days.length > 0 ? Math.max(0, 1 - Math.min(...days) / (SOON + 1)) : null;
}

/** The share that is in stock, less a little for each thing to buy, and more for food that is saved.
 * @param {number} had @param {number} wanted @param {number} urgency */
const scoreOf = (had, wanted, urgency) =>
  had / wanted - (wanted - had) / 20 + Math.min(had, 10) / 100 + Math.min(urgency, 2) / 2;

/** The best first. A recipe that uses nothing in stock is no idea.
 * @param {Rows} rows @param {Day} [day] @returns {Idea[]} */
export function rank(rows, day = today()) {
  /** @type {Map<string, number>} */
  const urgencies = new Map();
  for (const stock of stockOf(rows).values()) {
    const urgency = urgencyOf(stock, day);
    if (urgency !== null) urgencies.set(stock.key, urgency);
  }
  /** @param {string[]} keys */
  const urgencyIn = (keys) => keys.reduce((sum, key) => sum + (urgencies.get(key) ?? 0), 0);
  /** @type {Map<string, string>} */
  const survivors = new Map();
  /** @param {{item: string, name: string}} line */
  function keyOf(line) {
    if (!survivors.has(line.item)) {
      const keys = [itemKey(rows, line), nameKey(line.name)];
      survivors.set(line.item, keys.find((key) => urgencies.has(key)) ?? keys[0]);
    }
    return survivors.get(line.item) ?? line.item;
  }

  const likely = rows.all("recipe").flatMap((recipe) => {
    if (recipe.state !== "kept") return [];
    const lines = readingOf(recipe).ingredients.filter(({ name }) => !isWater(name));
    const keys = [...new Set(lines.map(keyOf))];
    const had = keys.filter((key) => urgencies.has(key));
    return had.length > 0
      ? { recipe, score: scoreOf(had.length, keys.length, urgencyIn(had)) }
      : [];
  });
  return likely.sort(bestFirst).slice(0, SHORTLIST).map(({ recipe }) => {
    const wants = wantsOf(rows, recipe, "1");
    const lacking = wants.filter((want) => coverOf(rows, want, day) !== "enough");
    /** @param {Want} want */
    const stockedAs = (want) => stockFor(rows, want)?.key ?? "";
    const soon = wants.filter((want) => urgencies.get(stockedAs(want)));
    const urgency = urgencyIn(soon.map(stockedAs));
    const score = scoreOf(wants.length - lacking.length, wants.length || 1, urgency);
    return { recipe, wants, lacking, soon, score };
  }).sort(bestFirst);
}

/** @param {{recipe: Recipe, score: number}} a @param {{recipe: Recipe, score: number}} b */
const bestFirst = (a, b) =>
  b.score - a.score || +b.recipe.favourite - +a.recipe.favourite ||
  order(a.recipe.title, b.recipe.title) || order(a.recipe.id, b.recipe.id);
