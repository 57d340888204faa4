import { words } from "../words.js";
import { button } from "./button.js";
import { create, h, render } from "./dom.js";
import { fieldError, readForm } from "./field.js";
import { SheetFrame } from "./sheet-frame.js";

/** @import { Child } from "./dom.js" */

/** @typedef {{kind: "untouched"} | {kind: "edited", error?: string} | {kind: "saving"}} State */

/** Looks up the text of a field. @typedef {(name: string) => string} Values */
/** Resolves with what is wrong, to keep the sheet open and say so.
 * @typedef {(value: Values) => Promise<string | undefined>} OnConfirm */
/** Lets a button among the fields confirm the sheet in its own way.
 * @typedef {{confirm: (action: OnConfirm) => void}} Form */

/**
 * @typedef {object} SheetOptions
 * @property {string} title
 * @property {Child | ((form: Form) => Child)} content A function is asked again after each confirmation.
 * @property {{label: string, look: "filled" | "danger"}} confirm
 * @property {OnConfirm} onConfirm
 * @property {() => void} [onClose] Whether it was confirmed or not.
 */

/** A form in a sheet. Once something is typed, only Cancel discards it without asking.
 * @param {SheetOptions} options */
export function openSheet({ title, content, confirm, onConfirm, onClose }) {
  /** @type {State} */
  let state = { kind: "untouched" };
  const atStake = () => state.kind === "untouched" ? "nothing" : "typing";
  const frame = new SheetFrame({ title, kind: "fitted", atStake, onClose });
  const form = create("form", {
    oninput: () => state.kind !== "saving" && show({ kind: "edited" }),
    onsubmit(/** @type {Event} */ event) {
      event.preventDefault();
      submit(onConfirm);
    },
  });

  /** @param {State} next */
  function show(next) {
    state = next;
    render(
      form,
      body(typeof content === "function" ? content({ confirm: submit }) : content),
      foot(state.kind === "edited" && fieldError(state.error), [
        button({ label: words.cancel, look: "tinted" }, { onclick: frame.close }),
        button(confirm, { type: "submit", "aria-disabled": String(state.kind === "saving") }),
      ]),
    );
  }

  /** @param {OnConfirm} action */
  async function submit(action) {
    if (state.kind === "saving") return;
    show({ kind: "saving" });
    const error = await action(readForm(form));
    if (!error) return frame.close();
    const fields = form.querySelectorAll("input").length;
    show({ kind: "edited", error });
    // A field that has just appeared is the one that is wanted.
    form.querySelectorAll("input")[fields]?.focus();
  }

  show(state);
  frame.draw(form);
}

/** A sheet with something to read. What it shows may not be had again, so a tap outside does not
 * close it. Returns a function that replaces the content.
 * @param {{title: string, content: Child, onClose?: () => void}} options */
export function showSheet({ title, content, onClose }) {
  const frame = new SheetFrame({ title, kind: "fitted", atStake: () => "reading", onClose });
  const done = button({ label: words.done, look: "filled" }, { onclick: frame.close });
  /** @param {Child} content */
  const show = (content) => frame.draw([body(content), foot(undefined, done)]);
  show(content);
  return show;
}

/** @param {Child} content */
const body = (content) => h("div", { class: "sheet-body" }, content);

/** @param {Child} error @param {Child} buttons */
const foot = (error, buttons) =>
  h("div", { class: "sheet-foot" }, error, h("div", { class: "actions" }, buttons));
