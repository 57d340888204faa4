import { limits } from "../../sync/protocol.js";
import { iconButton } from "../../ui/button.js";
import { create, h } from "../../ui/dom.js";
import { fieldError, lengthError } from "../../ui/field.js";
import { Preference } from "../../ui/preference.js";
import { words } from "../../words.js";
import { Combobox } from "../autocomplete/combobox.js";
import { currencyOf } from "../prices/money.js";
import { Details } from "./details.js";
import { itemsIn } from "./typed.js";

/** @import { Session } from "../../session.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Completion } from "../autocomplete/completions.js" */
/** @import { NewItem } from "./shown.js" */

/** Resolves with what went wrong, if the items were not added.
 * @typedef {(items: NewItem[], note: string) => Promise<string | undefined>} OnAdd */

/** Stops a button from taking the focus, and with it the keyboard, from the text box. */
const keepsFocus = { onmousedown: (/** @type {Event} */ event) => event.preventDefault() };

/** The bar at the bottom of the list. It owns its text boxes, so no redraw disturbs typing. */
export class AddBar {
  #onAdd;
  #session;
  #combobox;
  #draft = new Preference("draft", { text: "", note: "" });
  #details = new Details(this.#draft.value, () => this.#edited());
  /** @type {string | undefined} */
  #error;

  // Not an `input`, which would run the lines of a dropped or dictated list together.
  #box = create("textarea", {
    rows: 1,
    "aria-label": words.add.item,
    placeholder: words.add.item,
    enterkeyhint: "enter",
    autocomplete: "off",
    oninput: () => this.#edited(),
    onpaste: (/** @type {ClipboardEvent} */ event) => this.#paste(event),
    onkeydown: (/** @type {KeyboardEvent} */ event) => this.#keyDown(event),
    // Android keyboards report Enter only in this way.
    onbeforeinput: (/** @type {InputEvent} */ event) => {
      if (event.inputType === "insertLineBreak") this.#submit(event);
    },
  });

  /** @param {OnAdd} onAdd @param {(typed: string) => Completion[]} complete
   * @param {Session} session */
  constructor(onAdd, complete, session) {
    this.#onAdd = onAdd;
    this.#session = session;
    this.#combobox = new Combobox(this.#box, { complete, onPick: (option) => this.#pick(option) });
    this.#box.value = this.#draft.value.text;
  }

  /** Both go above the box, in a row that never changes its height.
   * @param {Child} chips Give way to the details. @param {Child} accessory */
  view(chips, accessory) {
    const { isOpen, label } = this.#details;
    const details = isOpen ? this.#details.view() : undefined;
    return h(
      "form",
      { class: "add-bar", onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
      this.#combobox.element,
      fieldError(this.#error),
      details?.numbers,
      h("div", { class: "tools" }, details?.note ?? chips, accessory),
      h(
        "div",
        { class: "entry" },
        this.#box,
        iconButton({
          label,
          look: isOpen ? "tinted" : "plain",
          icon: label === words.add.note ? "note" : "tag",
        }, {
          ...keepsFocus,
          "aria-expanded": String(isOpen),
          onclick: () => this.#toggleDetails(),
        }),
        iconButton({ label: words.add.submit, look: "filled", icon: "plus" }, {
          ...keepsFocus,
          type: "submit",
        }),
      ),
    );
  }

  focus() {
    this.#box.focus();
  }

  #toggleDetails() {
    this.#details.toggle();
    this.#session.draw();
    (this.#details.isOpen ? this.#details : this.#box).focus();
  }

  #edited() {
    this.#draft.value = { text: this.#box.value, ...this.#details.typed };
    if (this.#error) this.#show(undefined);
  }

  /** @param {string | undefined} error @param {HTMLElement} [field] The one at fault. */
  #show(error, field) {
    this.#error = error;
    this.#session.draw();
    field?.focus();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    // Safari ends a composition before its Enter arrives, and marks that Enter only with code 229.
    if (event.key === "Enter" && !event.isComposing && event.keyCode !== 229) this.#submit(event);
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (itemsIn(pasted).length < 2) return;
    const { selectionStart, selectionEnd } = this.#box;
    // On lines of its own, so that a word already in the box is not glued to the first item.
    this.#box.setRangeText(`\n${pasted}\n`, selectionStart, selectionEnd, "end");
    this.#edited();
    this.#combobox.close();
    this.#submit(event);
  }

  /** @param {Event} event */
  #submit(event) {
    event.preventDefault();
    const { chosen } = this.#combobox;
    if (chosen) this.#pick(chosen);
    else this.#add(this.#box.value);
  }

  /** Adds it, unless the details have been opened and are still to be filled in.
   * @param {Completion} option */
  #pick({ text, amount }) {
    if (!this.#details.isOpen || !this.#details.isEmpty) {
      return this.#add(text, amount === "" ? { asTyped: true } : {});
    }
    this.#box.value = text;
    this.#edited();
    this.#details.focus();
  }

  /** @param {string} text @param {{asTyped?: boolean}} [reading] */
  async #add(text, reading) {
    this.#box.focus();
    this.#combobox.close();
    const items = itemsIn(text);
    if (items.length === 0) {
      return this.#show(this.#details.isEmpty ? undefined : words.add.itemMissing);
    }
    const tooLong = items.map((item) => lengthError(item, limits.textCharacters)).find(Boolean);
    if (tooLong) return this.#show(tooLong);
    const details = this.#details.read(items.length, currencyOf(this.#session.view.rows));
    if ("error" in details) return this.#show(details.error, details.field);

    // The boxes are emptied for the next item at once; the stored draft only when this one is safe.
    const { typed } = this.#details;
    this.#box.value = "";
    this.#details.clear();
    const { note, ...own } = details;
    const error = await this.#onAdd(items.map((text) => ({ text, ...reading, ...own })), note);
    if (error) {
      this.#box.value = [...items, this.#box.value].filter(Boolean).join("\n");
      this.#details.putBack(typed);
    }
    this.#edited();
    this.#show(error);
  }
}
