import { iconButton } from "../button.js";
import { create, h } from "../dom.js";
import { icon } from "../icons.js";

/**
 * @typedef {object} SearchOptions
 * @property {string} label
 * @property {string} [hint] The placeholder, if it is not the label.
 * @property {string} clearLabel
 * @property {(typed: string) => void} onType
 * @property {() => void} goToResults On Enter and Down, and on Escape once the box is empty.
 */

/** A box that searches as you type. Its owner holds the text, and passes it to `view`. */
export class SearchBox {
  input;
  #options;

  /** @param {SearchOptions} options */
  constructor(options) {
    const { label, hint = label, onType, goToResults } = this.#options = options;
    this.input = create("input", {
      type: "search",
      "aria-label": label,
      placeholder: hint,
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "search",
      dir: "auto",
      oninput: () => onType(this.input.value),
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (event.isComposing || !["Enter", "ArrowDown", "Escape"].includes(event.key)) return;
        event.preventDefault();
        if (event.key === "Escape" && this.input.value) onType("");
        else goToResults();
      },
    });
  }

  focus() {
    this.input.focus();
    this.input.select();
  }

  /** @param {string} typed */
  view(typed) {
    if (this.input.value !== typed) this.input.value = typed;
    const clear = iconButton({ label: this.#options.clearLabel, look: "plain", icon: "close" }, {
      onclick: () => {
        this.focus();
        this.#options.onType("");
      },
    });
    return h("div", { class: "search-box" }, icon("search"), this.input, typed && clear);
  }
}
