// Moving a meal to another day: by dragging, from a menu, or by key.

import { draggable } from "../../ui/drag.js";
import { openMenu } from "../../ui/menu.js";
import { openSheet } from "../../ui/sheet.js";
import { plan } from "../../words/plan.js";
import { action } from "../list/line-menu.js";
import { moveMeal } from "./commands.js";
import { addDays } from "./days.js";
import { dayField } from "./form.js";
import { titleOf } from "./meals.js";
import { dayName, isDay, Week } from "./week.js";

/** @import { Session } from "../../session.js" */
/** @import { Aim } from "../../ui/drag.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Meal } from "./rows.js" */

const text = plan.move;

/** The props of a day's meals. @param {Session} session */
export const draggableMeals = (session) => ({
  ...draggable((row, scroller) => aimAtDays(session, row, scroller)),
  // A mouse would otherwise drag a recipe's link.
  ondragstart: (/** @type {Event} */ event) => event.preventDefault(),
});

/** @param {Session} session @param {HTMLElement} row @param {Element} scroller @returns {Aim} */
function aimAtDays(session, row, scroller) {
  const days = [...scroller.querySelectorAll("[data-day]")];
  /** @type {Element | undefined} */
  let target;
  const clear = () => target?.classList.remove("landing");
  return {
    follow(pointerY) {
      clear();
      target = days.findLast((day) => day.getBoundingClientRect().top <= pointerY) ?? days[0];
      if (!target.contains(row)) target.classList.add("landing");
    },
    clear,
    drop() {
      const meal = mealOfRow(session, row);
      const day = target?.getAttribute("data-day");
      if (meal && day) moveMeal(session, meal, day);
    },
  };
}

/** @param {Session} session @param {Element | null | undefined} row */
export function mealOfRow({ view: { rows } }, row) {
  const meal = rows.get("meal", row?.getAttribute("data-key") ?? "");
  return meal?.state === "removed" ? undefined : meal;
}

/** @param {Session} session @param {Meal} meal @param {number} days */
export function shiftMeal(session, meal, days) {
  const day = addDays(meal.date, days);
  if (isDay(day)) return moveMeal(session, meal, day);
}

/** @param {Session} session @param {Meal} meal @param {Element} anchor */
export function openMove(session, meal, anchor) {
  /** @type {MenuItem[]} */
  const days = new Week(meal.date).days.filter(isDay).map((day) => ({
    kind: "choice",
    label: dayName(day),
    chosen: day === meal.date,
    run: () => moveMeal(session, meal, day),
  }));
  openMenu(anchor, text.title(titleOf(meal)), [days, [
    action("back", text.weekEarlier, () => shiftMeal(session, meal, -7)),
    action("forward", text.weekLater, () => shiftMeal(session, meal, 7)),
    action("calendar", text.other, () => openOtherDay(session, meal)),
  ]]);
}

/** @param {Session} session @param {Meal} meal */
const openOtherDay = (session, meal) =>
  openSheet({
    title: text.title(titleOf(meal)),
    content: dayField(meal.date),
    confirm: { label: text.confirm, look: "filled" },
    onConfirm: async (value) =>
      isDay(value("date")) ? await moveMeal(session, meal, value("date")) : plan.form.noDay,
  });
