import { words } from "../words.js";
import { button } from "./button.js";
import { createDialog } from "./dialog.js";
import { create, h, render } from "./dom.js";
import { fieldError, readForm } from "./field.js";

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
 */

/** A form that rises from the bottom. Once something is typed, a tap outside does not close it.
 * @param {SheetOptions} options */
export function openSheet({ title, content, confirm, onConfirm }) {
  /** @type {State} */
  let state = { kind: "untouched" };
  const dialog = createDialog(
    { class: "sheet", "aria-label": title },
    () => state.kind === "untouched",
  );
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
      h("h2", {}, title),
      typeof content === "function" ? content({ confirm: submit }) : content,
      state.kind === "edited" && fieldError(state.error),
      h(
        "div",
        { class: "actions" },
        button({ label: words.cancel, look: "tinted" }, { onclick: () => dialog.close() }),
        button(confirm, { type: "submit", "aria-disabled": String(state.kind === "saving") }),
      ),
    );
  }

  /** @param {OnConfirm} action */
  async function submit(action) {
    if (state.kind === "saving") return;
    show({ kind: "saving" });
    const error = await action(readForm(form));
    if (!error) return dialog.close();
    const fields = form.querySelectorAll("input").length;
    show({ kind: "edited", error });
    // A field that has just appeared is the one that is wanted.
    form.querySelectorAll("input")[fields]?.focus();
  }

  show(state);
  dialog.append(form);
  dialog.showModal();
}

/** A sheet with something to read. What it shows may not be had again, so a tap outside does not
 * close it. Returns a function that replaces the content.
 * @param {{title: string, content: Child, onClose?: () => void}} options */
export function showSheet({ title, content, onClose }) {
  const props = { class: "sheet", "aria-label": title, onclose: onClose };
  const dialog = createDialog(props, () => false);
  /** @param {Child} content */
  const show = (content) =>
    render(
      dialog,
      h(
        "div",
        {},
        h("h2", { tabindex: -1, autofocus: true }, title),
        content,
        h(
          "div",
          { class: "actions" },
          button({ label: words.done, look: "filled" }, { onclick: () => dialog.close() }),
        ),
      ),
    );
  show(content);
  dialog.showModal();
  return show;
}
