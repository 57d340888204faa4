import { createDialog } from "./dialog.js";
import { h, render } from "./dom.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/**
 * @typedef {{label: string, run: () => void} & (
 *   {kind: "action" | "danger", icon: IconName} | {kind: "choice", chosen: boolean})} MenuItem
 */

const MARGIN = 8;

/** Opens a menu by an element, or by the one that an event came from. Rules divide the groups.
 * @param {Event | Element} from @param {string} label @param {MenuItem[][]} groups */
export function openMenu(from, label, groups) {
  const anchor = from instanceof Event ? /** @type {Element} */ (from.currentTarget) : from;
  const dialog = createDialog({ class: "menu", "aria-label": label, onkeydown: moveFocus });
  const entries = groups.filter((group) => group.length > 0).map((group, index) => [
    index > 0 && h("hr"),
    group.map((item) => entry(item, dialog)),
  ]);
  render(dialog, h("div", { role: "menu", "aria-label": label }, entries));
  dialog.showModal();
  placeBy(dialog, anchor.getBoundingClientRect());
}

/** @param {MenuItem} item @param {HTMLDialogElement} dialog */
function entry(item, dialog) {
  const onclick = () => {
    dialog.close();
    item.run();
  };
  const label = h("span", {}, item.label);
  if (item.kind !== "choice") {
    return h("button", { role: "menuitem", class: item.kind, onclick }, label, icon(item.icon));
  }
  const props = { role: "menuitemradio", "aria-checked": String(item.chosen), onclick };
  return h("button", props, label, item.chosen && icon("tick"));
}

/** @param {HTMLElement} menu @param {DOMRect} anchor */
function placeBy(menu, anchor) {
  const { offsetWidth: width, offsetHeight: height } = menu;
  const left = anchor.left < innerWidth / 2 ? anchor.left : anchor.right - width;
  const top = anchor.bottom + height + MARGIN <= innerHeight ? anchor.bottom : anchor.top - height;
  /** @param {number} wanted @param {number} room */
  const within = (wanted, room) => `${Math.max(MARGIN, Math.min(wanted, room - MARGIN))}px`;
  menu.style.left = within(left, innerWidth - width);
  menu.style.top = within(top, innerHeight - height);
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const items = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  const index = items.findIndex((item) => item === document.activeElement);
  const next = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: -1 }[event.key];
  if (next === undefined) return;
  event.preventDefault();
  items.at(next % items.length)?.focus();
}
