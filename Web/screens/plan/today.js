import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { followInApp } from "../../ui/navigation.js";
import { plan as text } from "../../words/plan.js";
import { shortened } from "../book/excerpt.js";
import { shows } from "../settings/choices.js";
import { followClock } from "./clock.js";
import { today } from "./days.js";
import { cookingAddress, mealsOn, nextMeal, titleOf } from "./meals.js";

/** @import { Session } from "../../session.js" */

const LONGEST_LABEL = 16;

/** The list's link to today's next meal. It stands in the dock, where its coming moves no line. */
export class TodaysMeal {
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    followClock(session);
    // Meals that were there already bring no new view, and so no draw.
    session.load("meal").then(() => this.view() && session.draw(), console.warn);
  }

  view() {
    const meal = nextMeal(mealsOn(this.#session.view.rows, today()), new Date().getHours());
    if (!meal) return;
    const label = text.today(titleOf(meal));
    return h(
      "a",
      {
        class: "chip todays-meal",
        href: meal.recipe && shows("recipes") ? cookingAddress(meal) : "/plan",
        "aria-label": label,
        title: label,
        onclick: followInApp,
      },
      icon("pot"),
      h("span", { dir: "auto" }, shortened(meal.title, LONGEST_LABEL)),
    );
  }
}
