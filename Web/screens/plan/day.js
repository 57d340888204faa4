// One day of the week: its date, and its meals with their menus.

import { drawn, h } from "../../ui/dom.js";
import { goTo } from "../../ui/navigation.js";
import { row } from "../../ui/row.js";
import { plan as text } from "../../words/plan.js";
import { action } from "../list/line-menu.js";
import { shows } from "../settings/choices.js";
import { openAddMeal, openEditMeal } from "./add.js";
import { toggleCooked } from "./commands.js";
import { showDay, today } from "./days.js";
import { cookingAddress, mealsOn, recipeOf, titleOf } from "./meals.js";
import { draggableMeals, openMove } from "./move.js";
import { noteOf } from "./note.js";
import { askToRemove } from "./remove.js";
import { dayFromToday, dayName } from "./week.js";

/** @import { Session } from "../../session.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Day } from "./days.js" */
/** @import { Prospect } from "./note.js" */
/** @import { Meal } from "./rows.js" */

/** @typedef {{session: Session, root: HTMLElement, prospects?: Map<string, Prospect>}} Scene */

/** @param {Scene} scene @param {Day} date */
export function dayView(scene, date) {
  const { session } = scene;
  const meals = mealsOn(session.view.rows, date);
  const add = () => openAddMeal(session, { date });
  const spokenDay = h("span", { class: "spoken" }, text.on(dayName(date)));
  return h(
    "li",
    {
      key: `day/${date}`,
      class: "day",
      "data-day": date,
      "aria-current": date === today() && "date",
    },
    h(
      "div",
      { class: "date" },
      h("h2", { class: "spoken" }, dayFromToday(date)),
      // The keyboard and screen readers have the row and the menu for this.
      h(
        "span",
        { "aria-hidden": "true", title: text.addOn(dayName(date)), onclick: add },
        h("small", {}, showDay(date, { weekday: "short" })),
        h("b", {}, String(Number(date.slice(8)))),
      ),
    ),
    meals.length > 0
      ? h(
        "ul",
        { key: `meals/${date}`, ...draggableMeals(session) },
        meals.map((meal) => mealRow(scene, meal)),
      )
      : h(
        "ul",
        { class: "free" },
        row({
          key: `add/${date}`,
          title: [text.add, spokenDay],
          action: { kind: "action", run: add },
        }),
      ),
  );
}

/** @param {Session} session @param {Meal} meal */
const canCook = ({ view: { rows } }, meal) =>
  shows("recipes") && recipeOf(rows, meal) !== undefined;

/** @param {Scene} scene @param {Meal} meal */
function mealRow(scene, meal) {
  const { session, prospects } = scene;
  const title = titleOf(meal);
  return row({
    key: meal.id,
    title: h("span", { class: meal.state }, title),
    note: noteOf(session.view.rows, meal, prospects?.get(meal.id)),
    action: canCook(session, meal)
      ? { kind: "link", mark: null, href: cookingAddress(meal) }
      : { kind: "action", run: () => openEditMeal(session, meal) },
    menu: { label: text.menu.label(title), items: () => mealMenu(scene, meal) },
  });
}

/** @param {Scene} scene @param {Meal} meal @returns {MenuItem[][]} */
function mealMenu({ session, root }, meal) {
  const { menu } = text;
  const mark = meal.state === "cooked" ? menu.unmarkCooked : menu.markCooked;
  const anchor = () => drawn(root, meal.id)?.lastElementChild ?? root;
  return [
    [
      ...canCook(session, meal) ? [action("pot", menu.cook, () => goTo(cookingAddress(meal)))] : [],
      action("tick", mark, () => toggleCooked(session, meal)),
    ],
    [
      action("pencil", menu.edit, () => openEditMeal(session, meal)),
      action("move", menu.move, () => openMove(session, meal, anchor())),
      action("plus", menu.another, () => openAddMeal(session, { date: meal.date })),
    ],
    [{ kind: "danger", icon: "bin", label: menu.remove, run: () => askToRemove(session, meal) }],
  ];
}
