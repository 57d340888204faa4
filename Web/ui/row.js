import { iconButton } from "./button.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { openMenu } from "./menu.js";

/** @import { MenuItem } from "./menu.js" */

/** @typedef {{kind: "check", checked: boolean, onToggle: () => void}} RowAction */

/**
 * @typedef {object} RowOptions
 * @property {string} key
 * @property {string} title
 * @property {string} [note] Below the title.
 * @property {string} [detail] On the right.
 * @property {RowAction} action What a tap anywhere on the row does.
 * @property {{label: string, items: () => MenuItem[][]}} [menu]
 */

/** The one row that every screen uses.
 * @param {RowOptions} options */
export function row({ key, title, note, detail, action, menu }) {
  return h(
    "li",
    { key, "data-key": key, class: "row" },
    h(
      "label",
      {},
      h(
        "span",
        { class: "check" },
        h("input", { type: "checkbox", checked: action.checked, onchange: action.onToggle }),
        icon("tick"),
      ),
      h(
        "span",
        { class: "text" },
        h("span", { class: "title", dir: "auto" }, title),
        note && h("small", { dir: "auto" }, note),
      ),
      detail && h("span", { class: "detail" }, detail),
    ),
    menu && iconButton({ label: menu.label, look: "plain", icon: "more" }, {
      "aria-haspopup": "menu",
      onclick: (/** @type {Event} */ event) => openMenu(event, menu.label, menu.items()),
    }),
  );
}
