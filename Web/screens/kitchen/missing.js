// What the planned meals lack, once they have shared out what is at home and on the lists.

import { compare, oldestFirst } from "../../sync/replica.js";
import { survivorOf } from "../items/known.js";
import { itemIn, nameKey, stockOf } from "../pantry/stock.js";
import { addDays, today } from "../plan/days.js";
import { SLOTS } from "../plan/rows.js";
import { shows } from "../settings/choices.js";
import { claim, expiresBefore, isSpoiledBy } from "./claims.js";
import { suppliesOf } from "./supplies.js";
import { wantsOf } from "./wants.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Quantity } from "../pantry/rows.js" */
/** @import { Day } from "../plan/days.js" */
/** @import { Meal } from "../plan/rows.js" */
/** @import { Claim } from "./claims.js" */
/** @import { Supply } from "./supplies.js" */
/** @import { Want } from "./wants.js" */

/**
 * How one meal stands with one item.
 * @typedef {object} Finding
 * @property {Meal} meal
 * @property {Want} want
 * @property {Claim[]} claims
 * @property {(Quantity | null)[]} purchases
 * @property {boolean} isSettled Whether someone has said that no more is to be bought for it.
 * @property {Supply[]} spoiled At home, but past its date by then.
 */

/**
 * @typedef {object} Options
 * @property {Day} [day] Today.
 * @property {boolean} [hasPantry]
 * @property {(key: string, source: "home" | "listed") => boolean} [doubts] What not to count on.
 */

/** How many days ahead a date makes food one to use soon. */
export const SOON = 3;

/** What stands for an item in an id. A name that the server has not read has no item yet.
 * @param {string} key */
export function tokenOf(key) {
  const hash = [...key].reduce((sum, c) => (sum * 131 + (c.codePointAt(0) ?? 0)) % 2 ** 44, 7);
  return itemIn(key) ?? `unread${hash.toString(36)}`;
}

/** The entries of `meal.settled` that are about this item, by any of its ids or by its name.
 * @param {Rows} rows @param {Meal} meal @param {Want} want */
export function settledIn(rows, { settled }, { key, name }) {
  if (settled.length === 0) return [];
  const unread = tokenOf(nameKey(name));
  return settled.filter((id) => id === unread || (survivorOf(rows, id)?.id ?? id) === key);
}

/** @param {Meal} meal */
const turnOf = ({ slot }) => SLOTS.indexOf(slot ?? "dinner");

/** The meals with a recipe that are still to be cooked, in order.
 * @param {Rows} rows @param {Day} day */
export const mealsFrom = (rows, day) =>
  rows.all("meal").filter(({ state, date, recipe }) => state === "planned" && recipe && date >= day)
    .sort((a, b) => compare(a.date, b.date) || turnOf(a) - turnOf(b) || oldestFirst(a, b));

/** The meals before `from` have first claim, but nothing is bought for them. `lost` are the meals
 * whose recipe is deleted or has not reached this device.
 * @param {Rows} rows With meals and recipes. @param {Day} from @param {Day} to
 * @param {Options} [options] */
export function survey(rows, from, to, options = {}) {
  const { day = today(), hasPantry = shows("pantry"), doubts = () => false } = options;
  const meals = mealsFrom(rows, day);
  const supplies = suppliesOf(rows, meals, hasPantry);
  /** @type {Finding[]} */
  const findings = [];
  /** @type {Meal[]} */
  const lost = [];
  for (const [place, meal] of meals.entries()) {
    const { date } = meal;
    if (date > to) break;
    const isAsked = date >= from;
    const recipe = rows.get("recipe", meal.recipe ?? "");
    if (recipe?.state !== "kept") {
      if (isAsked) lost.push(meal);
      continue;
    }
    for (const want of wantsOf(rows, recipe, meal.scale)) {
      const { key } = want;
      const keys = [...new Set([key, nameKey(want.name)])];
      const own = keys.flatMap((each) => supplies.get(each) ?? [])
        .filter(({ source }) => !isAsked || source === "new" || !doubts(key, source));
      for (const each of keys) supplies.delete(each);
      supplies.set(key, own);
      const isSettled = !doubts(key, "home") && settledIn(rows, meal, want).length > 0;
      const outcome = claim(want, { place, date, mayBuy: isAsked && !isSettled }, own);
      const spoiled = own.filter((each) => isSpoiledBy(each, date) && each.quantity?.count !== "0");
      if (isAsked) findings.push({ meal, want, isSettled, spoiled, ...outcome });
    }
  }
  return { findings, lost };
}

/** @param {Finding} finding @param {Supply["source"]} source */
export const claimsOn = ({ claims }, source) =>
  claims.filter(({ supply }) => supply.source === source);

/** @param {Finding} finding */
export const isToBuy = (finding) =>
  !finding.isSettled && (finding.purchases.length > 0 || claimsOn(finding, "new").length > 0);

/** In brief, for the plan: how many items are not yet listed, and of each meal's ingredients how many
 * are `toBuy` or `listed` and still to get.
 * @param {Rows} rows With meals and recipes. @param {Day} from @param {Day} to
 * @param {Options} [options] */
export function outlook(rows, from, to, options = {}) {
  const { day = today(), hasPantry = shows("pantry") } = options;
  const { findings } = survey(rows, from, to, options);
  /** @type {Map<string, {toBuy: number, listed: number, ingredients: number, usesSoon: string[]}>} */
  const byMeal = new Map();
  for (const finding of findings) {
    const { meal, want } = finding;
    const sum = byMeal.get(meal.id) ?? { toBuy: 0, listed: 0, ingredients: 0, usesSoon: [] };
    byMeal.set(meal.id, sum);
    sum.ingredients++;
    if (isToBuy(finding)) sum.toBuy++;
    else if (claimsOn(finding, "listed").some(({ supply }) => !supply.isTicked)) sum.listed++;
    const isInTime = claimsOn(finding, "home").some(({ supply }) =>
      expiresBefore(supply, addDays(day, SOON + 1)) && !expiresBefore(supply, meal.date)
    );
    if (hasPantry && isInTime) sum.usesSoon.push(stockOf(rows).get(want.key)?.name ?? want.name);
  }
  return { toBuy: new Set(findings.filter(isToBuy).map(({ want }) => want.key)).size, byMeal };
}
