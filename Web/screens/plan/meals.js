// Questions about the meals that are planned.

import { compare, oldestFirst } from "../../sync/replica.js";
import { shortened } from "../book/excerpt.js";
import { SLOTS } from "./rows.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Day } from "./days.js" */
/** @import { Meal } from "./rows.js" */

const LONGEST_TITLE = 120;
/** The hour from which each is no longer the next thing to cook. */
const OVER_AT = { breakfast: 11, lunch: 15, dinner: 24, snack: 24 };

/** @type {WeakMap<object, Map<Day, Meal[]>>} */
const byTable = new WeakMap();

/** @param {Meal} meal */
const slotOf = (meal) => meal.slot ?? "dinner";

/** Days with meals and their meals, both in order. @param {Rows} rows */
export function mealsByDay(rows) {
  const table = rows.table("meal");
  let days = byTable.get(table);
  if (days) return days;
  byTable.set(table, days = new Map());
  const meals = rows.all("meal").filter(({ state }) => state !== "removed").sort((a, b) =>
    compare(a.date, b.date) || SLOTS.indexOf(slotOf(a)) - SLOTS.indexOf(slotOf(b)) ||
    oldestFirst(a, b)
  );
  for (const meal of meals) days.set(meal.date, [...days.get(meal.date) ?? [], meal]);
  return days;
}

/** @param {Rows} rows @param {Day} day */
export const mealsOn = (rows, day) => mealsByDay(rows).get(day) ?? [];

/** Of those not cooked yet, the next, or else the last. @param {Meal[]} meals @param {number} hour */
export function nextMeal(meals, hour) {
  const planned = meals.filter(({ state }) => state === "planned");
  return planned.find((meal) => hour < OVER_AT[slotOf(meal)]) ?? planned.at(-1);
}

/** What was listed for it and is not ticked. @param {Rows} rows @param {Meal} meal */
export const unbought = (rows, { id }) =>
  rows.all("need").filter((need) => need.meal === id && need.state === "needed");

/** Unless it has been deleted. @param {Rows} rows @param {{recipe: string | null}} meal */
export function recipeOf(rows, { recipe }) {
  const found = rows.get("recipe", recipe ?? "");
  return found?.state === "kept" ? found : undefined;
}

/** @param {{title: string}} meal */
export const titleOf = ({ title }) => shortened(title, LONGEST_TITLE);

/** Where it is cooked from. @param {Meal} meal */
export const cookingAddress = ({ id, recipe }) =>
  `/recipe?${new URLSearchParams({ id: recipe ?? "", meal: id })}`;
