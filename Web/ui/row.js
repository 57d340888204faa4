import { iconButton } from "./button.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { openMenu } from "./menu.js";
import { followInApp } from "./navigation.js";
import "./row-input.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @import { MenuItem } from "./menu.js" */

/**
 * @typedef {{kind: "check", checked: boolean, onToggle: () => void}
 *   | {kind: "switch", icon: IconName, checked: boolean, onToggle: () => void}
 *   | {kind: "action" | "danger", icon?: IconName, run: (event: Event) => void}
 *   | {kind: "details", run: () => void}
 *   | {kind: "add", added: boolean, label: string, icon?: IconName, run: () => void}
 *   | {kind: "link", icon: IconName, href: string, current?: boolean}
 *   | {kind: "link", mark: Child, href: string, current?: boolean}
 *   | {kind: "choice", chosen: boolean, group: string, onChoose: () => void, mark?: Child}
 *   | {kind: "none", icon: IconName}} RowAction
 */

/**
 * @typedef {object} RowOptions
 * @property {string} key
 * @property {Child} title
 * @property {Child} [note] Below the title.
 * @property {string} [detail] On the right.
 * @property {string} [subdetail] Small, below the detail.
 * @property {RowAction} action What a tap anywhere on the row does.
 * @property {Child} [control] At the end, with taps of its own, such as a stepper.
 * @property {{label: string, items: () => MenuItem[][]}} [menu]
 */

/** The one row that every screen uses.
 * @param {RowOptions} options */
export function row({ key, title, note, detail, subdetail, action, control, menu }) {
  return h(
    "li",
    { key, "data-key": key, class: "row" },
    body(action, [
      h(
        "span",
        { class: "text" },
        h("span", { class: "title", dir: "auto" }, title),
        note && h("small", { dir: "auto" }, note),
      ),
      (detail || subdetail) && h(
        "span",
        { class: "details" },
        detail && h("span", { class: "detail", dir: "auto" }, detail),
        subdetail && h("small", { class: "subdetail", dir: "auto" }, subdetail),
      ),
    ]),
    control,
    menu && iconButton({ label: menu.label, look: "plain", icon: "more" }, {
      "aria-haspopup": "menu",
      onclick: (/** @type {Event} */ event) => openMenu(event, menu.label, menu.items()),
    }),
  );
}

/** @param {RowAction} action @param {Child} text */
function body(action, text) {
  switch (action.kind) {
    case "check": {
      const mark = h("span", { class: "check" }, checkbox(action), icon("tick"));
      return h("label", { class: "body" }, mark, text);
    }
    case "switch":
      return h("label", { class: "body" }, icon(action.icon), text, checkbox(action, "switch"));
    case "action":
    case "danger": {
      const props = { type: "button", class: `body ${action.kind}`, onclick: action.run };
      return h("button", props, action.icon && icon(action.icon), text);
    }
    case "details": {
      const props = { type: "button", class: "body bare", "aria-haspopup": "dialog" };
      return h("button", { ...props, onclick: action.run }, text);
    }
    case "add": {
      // It stays the same button once added, and so keeps the focus.
      const { added, label, run } = action;
      const state = added ? { "aria-disabled": "true", title: label } : { onclick: run };
      const props = { type: "button", class: "body add", ...state };
      return h("button", props, icon(added ? "tick" : action.icon ?? "plus"), text);
    }
    case "link": {
      const { href, current } = action;
      const props = {
        class: "body",
        href,
        "aria-current": current && "page",
        onclick: followInApp,
      };
      if ("mark" in action) return h("a", props, action.mark, text);
      return h("a", props, icon(action.icon), text, icon("forward"));
    }
    case "choice": {
      const { chosen, group, onChoose, mark } = action;
      const radio = h("input", { type: "radio", name: group, checked: chosen, onchange: onChoose });
      const tick = h("span", { class: "check" }, radio, icon("tick"));
      return h("label", { class: "body" }, mark, text, tick);
    }
    case "none":
      return h("div", { class: "body" }, icon(action.icon), text);
  }
}

/** @param {{checked: boolean, onToggle: () => void}} action @param {"switch"} [role] */
const checkbox = ({ checked, onToggle }, role) =>
  h("input", { type: "checkbox", role, checked, onchange: onToggle });
