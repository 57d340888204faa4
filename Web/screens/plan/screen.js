import { announce } from "../../ui/announce.js";
import { button, iconButton } from "../../ui/button.js";
import { drawn, h, render } from "../../ui/dom.js";
import { focusOn } from "../../ui/focus.js";
import { openMenu } from "../../ui/menu.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { toasts, undoLast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { plan as text } from "../../words/plan.js";
import { openIdeas } from "../kitchen/ideas.js";
import { openMissing } from "../kitchen/missing-sheet.js";
import { outlook } from "../kitchen/missing.js";
import { action } from "../list/line-menu.js";
import { shows } from "../settings/choices.js";
import { screenHeader } from "../shell/header.js";
import { parkedNotices } from "../status/parked.js";
import { questionNotice } from "../status/question.js";
import { connectionNotice } from "../status/status.js";
import { freeDay, openAddMeal, openEditMeal } from "./add.js";
import { followClock } from "./clock.js";
import { dayView } from "./day.js";
import { addDays, today } from "./days.js";
import { openFeed } from "./feed.js";
import { mealOfRow, shiftMeal } from "./move.js";
import { askToRemove } from "./remove.js";
import { openRepeat } from "./repeat.js";
import { isDay, Week } from "./week.js";

/** @import { Session } from "../../session.js" */
/** @import { Day } from "./days.js" */
/** @import { Meal } from "./rows.js" */

export class PlanScreen {
  #session;
  #root;
  /** A day of the week on show. Without one it is this week, whenever that is. @type {Day | undefined} */
  #day;

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    const linked = new URLSearchParams(location.search).get("week") ?? "";
    if (isDay(linked)) this.#day = linked;
    followClock(session);
  }

  get #week() {
    return new Week(this.#day ?? today());
  }

  /** Nothing is bought for days that are over. */
  get #daysAhead() {
    return this.#week.days.filter((day) => day >= today());
  }

  draw() {
    const session = this.#session;
    const week = this.#week;
    const [from] = this.#daysAhead;
    const ahead = from ? outlook(session.view.rows, from, week.end) : undefined;
    const scene = { session, root: this.#root, prospects: ahead?.byMeal };
    document.title = words.pageTitle(words.shell.plan);
    render(
      this.#root,
      this.#header(week),
      h(
        "main",
        { key: "plan", class: "screen-body plan" },
        connectionNotice(session),
        questionNotice(session),
        parkedNotices(session),
        h("ol", { class: "card" }, week.days.filter(isDay).map((day) => dayView(scene, day))),
      ),
      h(
        "footer",
        { class: ahead?.toBuy ? "dock plan-dock" : "dock bare" },
        toasts,
        ahead && ahead.toBuy > 0 &&
          button({ label: text.addMissing(ahead.toBuy), look: "filled" }, { onclick: this.#shop }),
      ),
    );
    useShortcuts("screen", this.#shortcuts());
  }

  /** @param {Week} week */
  #header(week) {
    /** @param {string} label @param {"back" | "forward"} icon @param {number} days */
    const step = (label, icon, days) =>
      iconButton({ label, look: "plain", icon }, { onclick: () => this.#step(days) });
    return screenHeader(this.#session, {
      title: week.name,
      back: true,
      actions: [
        iconButton({ label: text.add, look: "plain", icon: "plus" }, { onclick: this.#add }),
        iconButton({ label: text.options, look: "plain", icon: "more" }, {
          "aria-haspopup": "menu",
          onclick: (/** @type {Event} */ event) => openMenu(event, text.options, this.#menu()),
        }),
      ],
      below: h(
        "div",
        { class: "week-bar" },
        h("p", { class: "summary" }, week.range),
        !week.has(today()) &&
          button({ label: text.backToToday, look: "plain" }, {
            onclick: () => this.#show(today()),
          }),
        h("div", {}, step(text.earlier, "back", -7), step(text.later, "forward", 7)),
      ),
    });
  }

  #menu() {
    const session = this.#session;
    return [
      [
        action("repeat", text.repeat.title, () => openRepeat(session, this.#week)),
        ...this.#daysAhead.length > 0 ? [action("basket", text.checkMissing, this.#shop)] : [],
        ...shows("pantry") && shows("recipes")
          ? [action("pot", text.ideas, () => openIdeas(session))]
          : [],
      ],
      [action("calendar", text.feed.title, openFeed)],
    ];
  }

  #shortcuts() {
    const session = this.#session;
    /** @param {(meal: Meal) => unknown} run */
    const onMeal = (run) => () => {
      const meal = mealOfRow(session, document.activeElement?.closest(".row"));
      if (meal) run(meal);
    };
    return [
      { key: "a", label: text.add, run: this.#add },
      { key: "p", label: text.earlier, run: () => this.#step(-7) },
      { key: "n", label: text.later, run: () => this.#step(7) },
      { key: "t", label: text.backToToday, run: () => this.#show(today()) },
      { key: "s", label: text.checkMissing, run: this.#shop },
      { key: "e", label: text.menu.edit, run: onMeal((meal) => openEditMeal(session, meal)) },
      { key: "Alt+ArrowUp", label: text.move.dayEarlier, run: onMeal((it) => this.#shift(it, -1)) },
      { key: "Alt+ArrowDown", label: text.move.dayLater, run: onMeal((it) => this.#shift(it, 1)) },
      { key: "r", label: text.menu.remove, run: onMeal((meal) => askToRemove(session, meal)) },
      { key: "u", label: words.undo, run: undoLast },
    ];
  }

  #add = () => {
    const days = this.#daysAhead.length > 0 ? this.#daysAhead : this.#week.days;
    openAddMeal(this.#session, { date: freeDay(this.#session.view.rows, days) });
  };

  #shop = () => {
    const [from] = this.#daysAhead;
    if (from) openMissing(this.#session, from, this.#week.end);
  };

  /** The week and the focus follow the meal. @param {Meal} meal @param {number} days */
  async #shift(meal, days) {
    await shiftMeal(this.#session, meal, days);
    const { date } = this.#session.view.rows.get("meal", meal.id) ?? meal;
    if (!this.#week.has(date)) this.#show(date);
    const row = drawn(this.#root, meal.id);
    if (row) focusOn(row);
    row?.scrollIntoView({ block: "nearest" });
  }

  /** @param {number} days */
  #step(days) {
    const day = addDays(this.#week.start, days);
    if (isDay(day)) this.#show(day);
  }

  /** The address follows, so that a reload and coming back from a recipe find the same week.
   * @param {Day} day */
  #show(day) {
    const week = new Week(day);
    this.#day = week.has(today()) ? undefined : day;
    history.replaceState(history.state, "", this.#day ? `/plan?week=${this.#day}` : "/plan");
    this.#session.draw();
    announce(`${week.name}, ${week.range}`);
  }
}
