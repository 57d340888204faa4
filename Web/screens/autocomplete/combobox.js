import { announce } from "../../ui/announce.js";
import { create, h, render } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { words } from "../../words.js";

/** @import { Completion } from "./completions.js" */
/** @import { IconName } from "../../ui/icons.js" */

/** @typedef {{text: string, source?: Completion["source"], icon?: IconName, note?: string}} Option */

const ID = "completions";
const NONE = -1;

/** Gives a text box options. They change only as the user types, so never under a finger, and none
 * is chosen until an arrow key says so. The box keeps its role: ARIA lets no `textarea` be a combobox.
 * @template {Option} [T=Completion] */
export class Combobox {
  #box;
  #onPick;
  /** @type {T[]} */
  #options = [];
  #index = NONE;

  /** It draws itself, so that a keystroke does not redraw the list. */
  element = create("div", {
    id: ID,
    class: "completions",
    role: "listbox",
    "aria-label": words.add.completions,
    onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
  });

  /** @param {HTMLElement & {value: string}} box
   * @param {{complete: (typed: string) => T[], onPick: (option: T) => void}} parts */
  constructor(box, { complete, onPick }) {
    this.#box = box;
    this.#onPick = onPick;
    box.setAttribute("aria-haspopup", "listbox");
    box.setAttribute("aria-autocomplete", "list");
    box.setAttribute("aria-controls", ID);
    box.addEventListener("input", () => this.#show(complete(box.value)));
    box.addEventListener("blur", () => this.close());
    box.addEventListener("keydown", (event) => this.#keyDown(event));
    this.close();
  }

  /** @returns {T | undefined} */
  get chosen() {
    return this.#options[this.#index];
  }

  close() {
    this.#show([]);
  }

  #view() {
    return this.#options.map((option, index) =>
      h(
        "div",
        {
          id: `${ID}-${index}`,
          role: "option",
          "aria-selected": String(index === this.#index),
          onclick: () => this.#onPick(option),
        },
        icon(option.icon ?? (option.source === "history" ? "clock" : "plus")),
        h("span", { dir: "auto" }, option.text, option.note && h("small", {}, ` ${option.note}`)),
      )
    );
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.isComposing || this.#options.length === 0) return;
    if (event.key === "Escape") return this.close();
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    // The text as typed is one of the stops.
    const stops = this.#options.length + 1;
    this.#show(this.#options, (this.#index + 1 + step + stops) % stops - 1);
    this.element.children[this.#index]?.scrollIntoView({ block: "nearest" });
  }

  /** @param {T[]} options */
  #show(options, index = NONE) {
    if (this.#options.length === 0 && options.length > 0) {
      announce(words.add.completionsFound(options.length));
    }
    this.#options = options;
    this.#index = index;
    if (index === NONE) this.#box.removeAttribute("aria-activedescendant");
    else this.#box.setAttribute("aria-activedescendant", `${ID}-${index}`);
    this.element.hidden = options.length === 0;
    if (this.#box.role) this.#box.ariaExpanded = String(options.length > 0);
    render(this.element, this.#view());
  }
}
