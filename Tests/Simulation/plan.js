// What people do with the meal plan, and what must come of it.

import { needIdFor } from "../../Web/screens/plan/changes.js";
import { oldestFirst } from "../../Web/sync/replica.js";
import { same } from "../Web/support.js";

/** @import { Engine } from "../../Web/sync/engine.js" */
/** @import { Change } from "../../Web/sync/protocol.js" */
/** @import { Dice } from "./dice.js" */
/** @import { Larder } from "./larder.js" */

/** The arguments of each change that this tab could make to the plan.
 * @param {Engine} engine @param {string} store @param {Dice} dice */
export function planTaps(engine, store, dice) {
  const { rows } = engine.view;
  // Few, so that people often shop for the same one.
  const meal = dice.pick(rows.all("meal").sort(oldestFirst).slice(0, 2));
  const recipe = dice.pick(rows.all("recipe").sort(oldestFirst));
  const date = `2027-02-${10 + dice.below(7)}`;
  const dish = recipe ? { recipe: recipe.id, title: "Soup" } : { title: "Leftovers" };
  const edit = dice.pick([{ date }, { servings: 5 }, { cooked: true }, { recipe: null }]);
  return {
    addMeal: { id: engine.newId(), date, ...dish },
    editMeal: meal && { id: meal.id, ...edit },
    removeMeal: meal && { id: meal.id },
    restoreMeal: meal && { id: meal.id },
    settleMeal: meal && { id: meal.id, items: ["salt"], settled: dice.random() < 0.6 },
    addForMeal: meal &&
      { id: needIdFor(rows, meal, "rice"), store, meal: meal.id, name: "rice", amount: "90 g" },
    setTimeZone: { zone: dice.pick(["Pacific/Auckland", "America/Phoenix"]) },
  };
}

/** Every meal and each of its needs is there, on a day that somebody chose for it.
 * @param {Larder} larder @param {Change[]} submitted @param {(change: Change) => boolean} counts */
export function verifyPlan(larder, submitted, counts) {
  const dates = new Map(larder.query("SELECT * FROM meal").map(({ id, date }) => [id, date]));
  const meals = new Map(larder.query("SELECT * FROM need").map(({ id, meal }) => [id, meal]));
  for (const { kind, args } of submitted.filter(counts)) {
    const id = String(args.id);
    if (kind === "addForMeal") same(meals.get(id), args.meal, "a meal's need is lost");
    if (kind !== "addMeal") continue;
    const chosen = submitted.flatMap(({ args }) => args.id === id && args.date || []);
    same(chosen.includes(String(dates.get(id))), true, "a meal is lost, or on another day");
  }
}
