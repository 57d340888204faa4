import { limits } from "../../sync/protocol.js";
import { iconButton } from "../../ui/button.js";
import { create, h } from "../../ui/dom.js";
import { fieldError, lengthError } from "../../ui/field.js";
import { Preference } from "../../ui/preference.js";
import { words } from "../../words.js";
import { Combobox } from "../autocomplete/combobox.js";
import { itemsIn } from "./typed.js";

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
  #redraw;
  #combobox;
  #draft = new Preference("draft", { text: "", note: "" });
  /** @type {string | undefined} */
  #error;
  /** @type {"button" | "field"} */
  #noteShownAs;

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

  #note = create("input", {
    type: "text",
    "aria-label": words.add.note,
    placeholder: words.add.note,
    autocomplete: "off",
    oninput: () => this.#edited(),
  });

  /** @param {OnAdd} onAdd @param {(typed: string) => Completion[]} complete
   * @param {import("../../session.js").Session} session */
  constructor(onAdd, complete, session) {
    this.#onAdd = onAdd;
    this.#redraw = session.draw;
    const onPick = (/** @type {Completion} */ option) => this.#add(option);
    this.#combobox = new Combobox(this.#box, { complete, onPick });
    this.#box.value = this.#draft.value.text;
    this.#note.value = this.#draft.value.note;
    this.#noteShownAs = this.#note.value ? "field" : "button";
  }

  /** Both go above the box, in a row that never changes its height.
   * @param {Child} chips Give way to the note. @param {Child} accessory */
  view(chips, accessory) {
    const noteButton = iconButton({ label: words.add.note, look: "plain", icon: "note" }, {
      ...keepsFocus,
      onclick: () => this.#toggleNote(),
    });
    return h(
      "form",
      { class: "add-bar", onsubmit: (/** @type {Event} */ event) => this.#submit(event) },
      this.#combobox.element,
      fieldError(this.#error),
      h(
        "div",
        { class: "tools" },
        this.#noteShownAs === "field" ? this.#note : chips,
        accessory,
      ),
      h(
        "div",
        { class: "entry" },
        this.#box,
        noteButton,
        iconButton({ label: words.add.submit, look: "filled", icon: "plus" }, {
          ...keepsFocus,
          type: "submit",
        }),
      ),
    );
  }

  /** A note that has been typed is never hidden. */
  #toggleNote() {
    const closes = this.#noteShownAs === "field" && !this.#note.value;
    this.#noteShownAs = closes ? "button" : "field";
    this.#redraw();
    (closes ? this.#box : this.#note).focus();
  }

  #edited() {
    this.#draft.value = { text: this.#box.value, note: this.#note.value };
    if (this.#error) this.#show(undefined);
  }

  /** @param {string | undefined} error */
  #show(error) {
    this.#error = error;
    if (this.#note.value) this.#noteShownAs = "field";
    this.#redraw();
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
    this.#add(this.#combobox.chosen);
  }

  /** @param {Completion | undefined} option Stands in for the text in the box. */
  async #add(option) {
    this.#box.focus();
    this.#combobox.close();
    const items = itemsIn(option?.text ?? this.#box.value);
    const note = this.#note.value.trim();
    if (items.length === 0) return;
    const tooLong = [...items, note].map((text) => lengthError(text, limits.textCharacters));
    if (tooLong.some(Boolean)) return this.#show(tooLong.find(Boolean));

    // The boxes are emptied for the next item at once; the stored draft only when this one is safe.
    this.#box.value = this.#note.value = "";
    this.#noteShownAs = "button";
    const reading = option?.amount === "" ? { asTyped: true } : {};
    const error = await this.#onAdd(items.map((text) => ({ text, ...reading })), note);
    if (error) {
      this.#box.value = [...items, this.#box.value].filter(Boolean).join("\n");
      this.#note.value = [note, this.#note.value].filter(Boolean).join("; ");
    }
    this.#edited();
    this.#show(error);
  }
}
