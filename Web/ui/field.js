import { words } from "../words.js";
import { withCode } from "./code.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Props } from "./dom.js" */

/** `value` is only where the text starts, so a redraw never touches what has been typed.
 * @param {string} label @param {Props & {name: string, value?: string}} props */
export const textField = (label, props) =>
  h(
    "label",
    { class: "field" },
    h("span", {}, label),
    h("input", { type: "text", autocomplete: "off", ...props }),
  );

/** @typedef {{name: string, value: string, options: {value: string, label: string}[]}} Choice */

/** For more options than `choiceField` has room for.
 * @param {string} label @param {Choice} choice */
export const selectField = (label, { name, value, options }) =>
  h(
    "label",
    { class: "field" },
    h("span", {}, label),
    h(
      "select",
      { name },
      options.map((option) =>
        h("option", { value: option.value, selected: option.value === value }, option.label)
      ),
    ),
    icon("chevron"),
  );

/** @param {string} label @param {Choice} choice */
export const choiceField = (label, { name, value, options }) =>
  h(
    "fieldset",
    { class: "field" },
    h("legend", {}, label),
    options.map((option) =>
      h(
        "label",
        { class: "choice" },
        h("input", {
          type: "radio",
          name,
          value: option.value,
          defaultChecked: option.value === value,
        }),
        option.label,
      )
    ),
  );

/** @param {string | undefined} message */
export const fieldError = (message) =>
  message && h("p", { class: "error", role: "alert" }, withCode(message));

/** Looks up a form's text by field name, trimmed.
 * @param {HTMLFormElement} form @returns {(name: string) => string} */
export function readForm(form) {
  const data = new FormData(form);
  return (name) => String(data.get(name) ?? "").trim();
}

/** What is wrong with the text, if anything. `maxlength` would cut a paste short without a word.
 * @param {string} text @param {number} limit */
export const lengthError = (text, limit) =>
  [...text].length > limit ? words.tooLong(limit) : undefined;

/** @param {string} name @param {number} limit */
export const nameError = (name, limit) =>
  name === "" ? words.nameMissing : lengthError(name, limit);
