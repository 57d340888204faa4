// The sheets that add a meal and edit one.

import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { plan as text } from "../../words/plan.js";
import { action } from "../list/line-menu.js";
import { shows } from "../settings/choices.js";
import { addMeal, editMeal } from "./commands.js";
import { addDays, today } from "./days.js";
import { dishOf } from "./dishes.js";
import { MealForm } from "./form.js";
import { mealsOn } from "./meals.js";

/** @import { Session } from "../../session.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Draft } from "./commands.js" */
/** @import { Day } from "./days.js" */
/** @import { Meal } from "./rows.js" */

/** The first of `days` that has no meal, or else the first. @param {Rows} rows @param {Day[]} days */
export const freeDay = (rows, days) =>
  days.find((day) => mealsOn(rows, day).length === 0) ?? days[0];

/** @param {Session} session @param {ConstructorParameters<typeof MealForm>[1]} start
 * @param {{title: string, label: string, save: (draft: Draft) => Promise<string | undefined>}} sheet */
function openForm(session, start, { title, label, save }) {
  const form = new MealForm(session, start);
  openSheet({
    title,
    content: form.element,
    confirm: { label, look: "filled" },
    async onConfirm(value) {
      const draft = form.read(value);
      return typeof draft === "string" ? draft : await save(draft);
    },
  });
}

/** @param {Session} session @param {Pick<Draft, "date"> & Partial<Draft>} start */
export const openAddMeal = (session, start) =>
  openForm(session, start, {
    title: start.recipe ? text.menu.planRecipe : text.add,
    label: text.form.confirm,
    save: (draft) => addMeal(session, draft),
  });

/** @param {Session} session @param {Meal} meal */
export const openEditMeal = (session, meal) =>
  openForm(session, meal, {
    title: text.form.editTitle,
    label: words.save,
    save: (draft) => editMeal(session, meal, draft),
  });

/** Offers the next day that is free. @param {Session} session @param {Recipe} recipe */
export async function openPlanRecipe(session, recipe) {
  await session.load("meal").catch(console.warn);
  const days = Array.from({ length: 14 }, (_, index) => addDays(today(), index));
  const date = freeDay(session.view.rows, days);
  openAddMeal(session, { date, title: dishOf(recipe).title, recipe: recipe.id });
}

/** For a recipe's menus: none while the plan is hidden. @param {Session} session @param {Recipe} recipe */
export const planActions = (session, recipe) =>
  shows("plan")
    ? [action("calendar", text.menu.planRecipe, () => openPlanRecipe(session, recipe))]
    : [];
