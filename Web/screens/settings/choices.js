// What this device has chosen to hide. Whatever a later release adds is shown until it is hidden.

import { Preference } from "../../ui/preference.js";

/** @typedef {"prices" | "amounts" | "quickAdd" | "recipes" | "plan" | "pantry"} Part */

/** @template {string} Id */
class Choices {
  /** @type {Preference<Id[]>} */
  #hidden;

  /** @param {string} name */
  constructor(name) {
    this.#hidden = new Preference(name, /** @type {Id[]} */ ([]));
  }

  /** @param {Id} id */
  shows = (id) => !this.#hidden.value.includes(id);

  /** @param {Id[]} ids @param {boolean} shown */
  set(ids, shown) {
    const others = this.#hidden.value.filter((id) => !ids.includes(id));
    this.#hidden.value = shown ? others : [...others, ...ids];
  }
}

/** @type {Choices<Part>} */
export const parts = new Choices("hiddenParts");
/** Those of a line's menu. @type {Choices<string>} */
export const actions = new Choices("hiddenActions");

export const { shows } = parts;
export const { shows: showsAction } = actions;
