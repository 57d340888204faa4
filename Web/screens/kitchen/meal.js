// The planned meal that a recipe is being cooked for.

import { today } from "../plan/days.js";
import { mealsFrom } from "./missing.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Progress } from "../cooking/progress.js" */

/** The one that the address names, while it is still to be cooked.
 * @param {Rows} rows @param {string} recipe */
export function mealOpened(rows, recipe) {
  const meal = rows.get("meal", new URLSearchParams(globalThis.location?.search).get("meal") ?? "");
  return meal?.recipe === recipe && meal.state === "planned" ? meal : undefined;
}

/** Today's counts even if the recipe was opened from the book, or the plan would ask again for what
 * has just been eaten.
 * @param {Rows} rows @param {string} recipe */
export const mealCooked = (rows, recipe) =>
  mealOpened(rows, recipe) ??
    mealsFrom(rows, today()).find((meal) => meal.recipe === recipe && meal.date === today());

/** Scales the recipe as its meal says, once a visit, unless the cook has begun.
 * @param {Progress} progress */
export function startMeal(progress) {
  const { meal, done } = progress;
  if (!meal || history.state?.startedMeal === meal.id) return;
  history.replaceState({ ...history.state, startedMeal: meal.id }, "");
  if (done.length === 0) progress.scaleTo(meal.scale);
}
