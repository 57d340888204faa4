import { h } from "../../ui/dom.js";

/** @import { Props } from "../../ui/dom.js" */
/** @import { FieldName } from "./outline.js" */

/** A text box as tall as its text: the style sheet lays a hidden copy of that beneath it.
 * @param {FieldName} name @param {string} label @param {string} value @param {Props} props */
export const growingField = (name, label, value, props) =>
  h(
    "div",
    { class: `growing ${name}`, "data-text": value, dir: "auto" },
    h("textarea", {
      name,
      rows: 1,
      dir: "auto",
      placeholder: label,
      "aria-label": label,
      autocomplete: "off",
      autocapitalize: name === "amount" || name === "preparation" ? "none" : "sentences",
      ...props,
    }),
  );

/** Call it after drawing. A box that already holds its text is left alone, and with it the caret
 * and any word that is being composed.
 * @param {Element} root */
export function fillFields(root) {
  for (const box of root.querySelectorAll(".growing")) {
    const field = /** @type {HTMLTextAreaElement} */ (box.firstElementChild);
    const text = box.getAttribute("data-text") ?? "";
    if (field.value !== text) field.value = text;
  }
}

/** @param {HTMLTextAreaElement | undefined} field @param {number} [caret] */
export function focusField(field, caret = field?.value.length ?? 0) {
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(caret, caret);
  field?.scrollIntoView({ block: "nearest" });
}
