// The fields of a meal, for adding one and for editing one.

import { iconButton } from "../../ui/button.js";
import { chip, chipRow } from "../../ui/chip.js";
import { create, h, render } from "../../ui/dom.js";
import { selectField, textField } from "../../ui/field.js";
import { icon } from "../../ui/icons.js";
import { plan } from "../../words/plan.js";
import { Combobox } from "../autocomplete/combobox.js";
import { shortened } from "../book/excerpt.js";
import { showScale, times } from "../recipes/fractions.js";
import { readingOf } from "../recipes/reading.js";
import { Dishes } from "./dishes.js";
import { readDraft } from "./draft.js";
import { recipeOf, titleOf } from "./meals.js";
import { SLOTS } from "./rows.js";
import { dayFromToday, FIRST_DAY, isDay, LAST_DAY } from "./week.js";

/** @import { Session } from "../../session.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Draft } from "./commands.js" */
/** @import { Day } from "./days.js" */
/** @import { Dish } from "./dishes.js" */

const text = plan.form;
const LONGEST_CHIP = 24;

/** @param {Recipe} recipe */
function serves(recipe) {
  const { servings } = readingOf(recipe);
  return servings ? text.serves(servings) : undefined;
}

/** A date, with its weekday, which the browser's own field leaves out. @param {Day} day */
export function dayField(day) {
  const element = create("div", { class: "day-field" });
  /** @param {string} chosen */
  const show = (chosen) =>
    render(
      element,
      textField(text.day, {
        type: "date",
        name: "date",
        value: day,
        min: FIRST_DAY,
        max: LAST_DAY,
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => show(target.value),
      }),
      h("p", { class: "hint", "aria-live": "polite" }, isDay(chosen) && dayFromToday(chosen)),
    );
  show(day);
  return element;
}

export class MealForm {
  element = create("div", { class: "meal-form" });
  #box = create("input", {
    type: "text",
    role: "combobox",
    name: "title",
    placeholder: text.mealHint,
    autocomplete: "off",
    enterkeyhint: "done",
    dir: "auto",
  });
  #start;
  #dishes;
  #usual;
  #day;
  #combobox;
  /** What was last chosen. It holds for as long as the box has its title. @type {Dish} */
  #chosen;
  #hasLostRecipe;

  /** @param {Session} session @param {Pick<Draft, "date"> & Partial<Draft>} start */
  constructor(session, start) {
    const { title = "", recipe = null } = this.#start = start;
    this.#dishes = new Dishes(session);
    this.#usual = title ? [] : this.#dishes.usual;
    this.#day = dayField(start.date);
    this.#chosen = { title, recipe: recipeOf(session.view.rows, { recipe }) };
    this.#hasLostRecipe = recipe !== null && !this.#chosen.recipe;
    this.#box.value = title;
    this.#box.addEventListener("keydown", (event) => this.#keyDown(event));
    this.#box.addEventListener("input", () => this.#draw());
    this.#combobox = new Combobox(this.#box, {
      complete: (typed) => this.#dishes.find(typed).map(optionFor),
      onPick: ({ dish }) => this.#choose(dish),
    });
    this.#draw();
  }

  /** The draft, or what is wrong. @param {(name: string) => string} value */
  read(value) {
    const recipe = this.#recipe;
    const draft = readDraft(value, recipe);
    if (typeof draft === "string") return draft;
    const { title, recipe: before = null, servings = null, scale = "1" } = this.#start;
    // A recipe that is deleted may yet be restored, so the meal keeps it.
    if (this.#hasLostRecipe && draft.title === title) return { ...draft, recipe: before, scale };
    if (recipe && draft.title !== this.#chosen.title) draft.title = recipe.title;
    const isSameSize = draft.recipe === before && draft.servings === servings && !value("factor");
    return isSameSize ? { ...draft, scale } : draft;
  }

  get #recipe() {
    const title = this.#box.value.trim();
    return title === this.#chosen.title ? this.#chosen.recipe : this.#dishes.recipeNamed(title);
  }

  /** @param {Dish} dish */
  #choose(dish) {
    this.#chosen = dish;
    this.#box.value = dish.title;
    this.#combobox.close();
    this.#draw();
    // The sheet then knows that closing it would lose something.
    this.element.dispatchEvent(new Event("input", { bubbles: true }));
  }

  /** Enter and Escape are the options' while those show, and otherwise the sheet's.
   * @param {KeyboardEvent} event */
  #keyDown(event) {
    const { chosen, element } = this.#combobox;
    if (event.isComposing || element.hidden) return;
    if (event.key === "Escape") event.preventDefault();
    if (event.key !== "Enter" || !chosen) return;
    event.preventDefault();
    this.#choose(chosen.dish);
  }

  #draw() {
    const recipe = this.#recipe;
    const options = SLOTS.map((value) => ({ value, label: plan.slots[value] }));
    render(
      this.element,
      h(
        "div",
        { class: "dish" },
        h("label", { class: "field" }, h("span", {}, text.meal), this.#box),
        this.#combobox.element,
      ),
      h("div", { class: "source" }, recipe ? this.#link(recipe) : this.#chips()),
      this.#day,
      h(
        "div",
        { class: "halves" },
        this.#size(recipe),
        selectField(text.slot, {
          name: "slot",
          value: this.#start.slot ?? "",
          options: [{ value: "", label: text.anyTime }, ...options],
        }),
      ),
    );
  }

  /** @param {Recipe} recipe */
  #link(recipe) {
    return [
      icon("book"),
      h("p", {}, [text.fromBook, serves(recipe)].filter(Boolean).join(" · ")),
      iconButton({ label: text.unlink, look: "plain", icon: "close" }, {
        onclick: () => this.#choose({ title: this.#box.value.trim() }),
      }),
    ];
  }

  #chips() {
    const chips = this.#usual.map((dish) =>
      chip({ label: shortened(dish.title, LONGEST_CHIP), icon: dish.recipe && "book" }, {
        onclick: () => this.#choose(dish),
      })
    );
    return chips.length > 0 && chipRow(text.usual, chips);
  }

  /** A recipe's own servings fill the field until something is typed there.
   * @param {Recipe} [recipe] */
  #size(recipe) {
    const { servings, scale = "1", recipe: before } = this.#start;
    const written = recipe && readingOf(recipe).servings;
    if (recipe && !written) {
      const value = recipe.id === before ? showScale(scale) : "1";
      return h("div", { key: "factor" }, textField(text.factor, { name: "factor", value }));
    }
    const made = written && times(written, recipe?.id === before ? scale : "1");
    const value = String(servings ?? (made && !made.includes("/") ? made : ""));
    const props = { name: "servings", inputmode: "numeric", value };
    return h("div", { key: "servings" }, textField(text.servings, props));
  }
}

/** @param {Dish} dish @returns {{dish: Dish, text: string, icon: IconName, note?: string}} */
const optionFor = (dish) => ({
  dish,
  text: titleOf(dish),
  icon: dish.recipe ? "book" : "clock",
  note: dish.recipe && serves(dish.recipe),
});
