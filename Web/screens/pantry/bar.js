import { limits } from "../../sync/protocol.js";
import { iconButton } from "../../ui/button.js";
import { create, h } from "../../ui/dom.js";
import { fieldError, lengthError } from "../../ui/field.js";
import { Preference } from "../../ui/preference.js";
import { words } from "../../words.js";
import { pantry as text } from "../../words/pantry.js";
import { openScanner } from "../barcodes/scanner.js";
import { itemsIn } from "../list/typed.js";
import { today } from "../plan/days.js";
import { isNegative } from "./typed.js";

/** @import { Session } from "../../session.js" */

const draft = new Preference("pantryDraft", "");

/** One box for both: what is typed narrows the pantry, and Enter adds it. */
export class PantryBar {
  #session;
  #onEdit;
  /** @type {string | undefined} */
  #error;

  // A `textarea`, so that a pasted list keeps its lines.
  #box = create("textarea", {
    rows: 1,
    "aria-label": text.bar.label,
    placeholder: text.bar.label,
    enterkeyhint: "enter",
    autocomplete: "off",
    oninput: () => this.#set(this.#box.value),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      // Safari marks the Enter that ends a composition only with code 229.
      if (event.isComposing || event.keyCode === 229) return;
      if (event.key === "Enter") this.#add(event);
      if (event.key === "Escape") this.typed ? this.#set("") : this.#box.blur();
    },
    onbeforeinput: (/** @type {InputEvent} */ event) => {
      if (event.inputType === "insertLineBreak") this.#add(event);
    },
  });

  /** @param {Session} session @param {() => void} onEdit */
  constructor(session, onEdit) {
    this.#session = session;
    this.#onEdit = onEdit;
    this.#box.value = draft.value;
  }

  get typed() {
    return this.#box.value.trim();
  }

  focus() {
    this.#box.focus();
  }

  scan = () => openScanner(this.#session, { to: "pantry" });

  view() {
    // So that the keyboard stays.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    return h(
      "form",
      { class: "add-bar", onsubmit: (/** @type {Event} */ event) => this.#add(event) },
      fieldError(this.#error),
      h(
        "div",
        { class: "entry" },
        this.#box,
        this.typed
          ? iconButton({ label: text.bar.clear, look: "plain", icon: "close" }, {
            onmousedown,
            onclick: () => this.#set(""),
          })
          : iconButton({ label: text.bar.scan, look: "plain", icon: "barcode" }, {
            onclick: this.scan,
          }),
        iconButton({ label: text.bar.submit, look: "filled", icon: "plus" }, {
          type: "submit",
          onmousedown,
        }),
      ),
    );
  }

  /** @param {string} typed @param {string} [error] */
  #set(typed, error) {
    if (this.#box.value !== typed) this.#box.value = typed;
    draft.value = typed;
    this.#error = error;
    this.#onEdit();
  }

  /** @param {Event} event */
  async #add(event) {
    event.preventDefault();
    this.focus();
    const typed = this.#box.value;
    const items = itemsIn(typed);
    if (items.length === 0) return;
    const error = problemWith(items);
    if (error) return this.#set(typed, error);
    // Emptied at once for the next item; the stored draft only when this one is safe.
    this.#box.value = "";
    const session = this.#session;
    const when = { at: Date.now(), day: today() };
    const adds = items.map((text) => ({ id: session.newId(), text, ...when }));
    if (!await session.submit(adds.map((args) => ({ kind: "addStock", args })))) {
      return this.#set(`${typed}\n${this.#box.value}`.trim(), words.notSaved);
    }
    this.#set(this.#box.value);
    const args = { ids: adds.map(({ id }) => id), as: /** @type {const} */ ("takenBack") };
    session.offerUndo(text.bar.added(items), { kind: "finishBatch", args });
  }
}

/** @param {string[]} items */
function problemWith(items) {
  if (items.length > limits.batchChanges) return text.bar.tooMany(limits.batchChanges);
  if (items.some(isNegative)) return text.errors.negative;
  return items.map((item) => lengthError(item, limits.textCharacters)).find(Boolean);
}
