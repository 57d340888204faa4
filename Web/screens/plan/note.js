// The line under a meal's title.

import { cooking } from "../../words/cooking.js";
import { plan } from "../../words/plan.js";
import { shownFactor } from "../cooking/measures.js";
import { shows } from "../settings/choices.js";
import { recipeOf } from "./meals.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Meal } from "./rows.js" */

/** @typedef {{toBuy: number, listed: number, ingredients: number, usesSoon: string[]}} Prospect */

const text = plan.note;
const MOST_NAMED = 2;

/** @param {Rows} rows @param {Meal} meal @param {Prospect} [prospect] Only of a meal to come. */
export function noteOf(rows, meal, prospect) {
  const { slot, servings, scale } = meal;
  const size = servings
    ? text.servings(servings)
    : scale !== "1" && cooking.factor(shownFactor(scale));
  const note = [slot && plan.slots[slot], size, ...standing(rows, meal, prospect)]
    .filter(Boolean).join(" · ");
  return note.charAt(0).toUpperCase() + note.slice(1);
}

/** @param {Rows} rows @param {Meal} meal @param {Prospect} [prospect] */
function standing(rows, meal, prospect) {
  if (meal.state === "cooked") return [text.cooked];
  if (meal.recipe && !recipeOf(rows, meal)) return [text.recipeGone];
  if (!prospect?.ingredients) return [];
  const { toBuy, listed, usesSoon } = prospect;
  const parts = [
    toBuy > 0 && text.toBuy(toBuy),
    listed > 0 && text.listed(listed),
    usesSoon.length > 0 && text.usesSoon(usesSoon.slice(0, MOST_NAMED)),
  ];
  return parts.some(Boolean) ? parts : [shows("pantry") ? text.inStock : text.nothingToBuy];
}
