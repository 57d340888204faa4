// Which meals repeating a week adds.

import { fold } from "../items/names.js";
import { addDays, daysBetween } from "./days.js";
import { mealsOn } from "./meals.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Draft } from "./commands.js" */
/** @import { Meal } from "./rows.js" */
/** @import { Week } from "./week.js" */

const COPY_SUFFIX = /_\d{8}$/;

/** @param {Meal} meal */
const dishOf = ({ recipe, title }) => recipe ?? fold(title);

/** The meals of `source` that `target` lacks. One that is there already, on whichever day, stands
 * for one of its like. Ids follow from the original and the day, so two phones that repeat a week
 * offline make the same meals.
 * @param {Rows} rows @param {Week} source @param {Week} target @param {() => string} newId
 * @returns {(Draft & {id: string})[]} */
export function copiesFor(rows, source, target, newId) {
  const shift = daysBetween(source.start, target.start);
  const there = new Set(target.days.flatMap((day) => mealsOn(rows, day)));
  let wanted = source.days.flatMap((day) => mealsOn(rows, day)).map((meal) => {
    const date = addDays(meal.date, shift);
    const id = `${meal.id.replace(COPY_SUFFIX, "").slice(-23)}_${date.replaceAll("-", "")}`;
    return { ...meal, id, date };
  });
  /** From the surest sign of being the same to the least. @type {((meal: Meal) => string)[]} */
  const signs = [(meal) => meal.id, (meal) => meal.date + dishOf(meal), dishOf];
  for (const sign of signs) {
    wanted = wanted.filter((meal) => {
      const twin = [...there].find((other) => sign(other) === sign(meal));
      return !(twin && there.delete(twin));
    });
  }
  const used = new Set();
  return wanted.map(({ id, date, title, slot, recipe, servings, scale }) => {
    const isTaken = used.has(id) || (rows.get("meal", id)?.state ?? "removed") !== "removed";
    used.add(id);
    return { id: isTaken ? newId() : id, date, title, slot, recipe, servings, scale };
  });
}
