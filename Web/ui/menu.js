import { createDialog } from "./dialog.js";
import { h, render } from "./dom.js";
import { icon } from "./icons.js";
import { placeBy } from "./place.js";

/** @import { IconName } from "./icons.js" */

/**
 * @typedef {{label: string, run: () => void} & (
 *   {kind: "action" | "danger", icon: IconName} | {kind: "choice", chosen: boolean})} MenuItem
 */

/** Opens a menu by an element, by the one that an event came from, or at the pointer of a right
 * click. Rules divide the groups.
 * @param {Event | Element} from @param {string} label @param {MenuItem[][]} groups */
export function openMenu(from, label, groups) {
  const source = from instanceof Event ? /** @type {Element} */ (from.currentTarget) : from;
  const atPointer = from instanceof MouseEvent && from.button === 2;
  const anchor = atPointer ? new DOMRect(from.x, from.y) : source.getBoundingClientRect();
  const place = () => placeBy(dialog, anchor);
  const resizing = new ResizeObserver(place);
  const owner = source.closest(".row");
  const dialog = createDialog({
    class: "menu",
    "aria-label": label,
    onkeydown: moveFocus,
    // Windows sends this when the menu key is let go.
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
    onclose() {
      resizing.disconnect();
      owner?.removeAttribute("data-menu-open");
    },
  });
  const entries = groups.filter((group) => group.length > 0).map((group, index) => [
    index > 0 && h("hr"),
    group.map((item) => entry(item, dialog)),
  ]);
  render(dialog, h("div", { role: "menu", "aria-label": label }, entries));
  dialog.showModal();
  place();
  resizing.observe(dialog);
  resizing.observe(document.documentElement);
  owner?.setAttribute("data-menu-open", "");
}

export function closeMenu() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.menu[open]"))?.close();
}

/** @param {MenuItem} item @param {HTMLDialogElement} dialog */
function entry(item, dialog) {
  const onclick = () => {
    dialog.close();
    item.run();
  };
  const label = h("span", { dir: "auto" }, item.label);
  if (item.kind !== "choice") {
    return h("button", { role: "menuitem", class: item.kind, onclick }, label, icon(item.icon));
  }
  const props = { role: "menuitemradio", "aria-checked": String(item.chosen), onclick };
  return h("button", props, label, item.chosen && icon("tick"));
}

/** Arrows and Tab go round, and a letter goes to the next item that starts with it.
 * @param {KeyboardEvent} event */
function moveFocus(event) {
  if (event.ctrlKey || event.metaKey) return;
  const items = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  const index = items.findIndex((item) => item === document.activeElement);
  const Tab = index + (event.shiftKey ? -1 : 1);
  const step = { ArrowDown: index + 1, ArrowUp: index - 1, Tab, Home: 0, End: -1 }[event.key];
  const next = step === undefined
    ? [...items.slice(index + 1), ...items].find((item) =>
      item.textContent?.[0]?.toLowerCase() === event.key.toLowerCase()
    )
    : items.at(step % items.length);
  if (!next) return;
  event.preventDefault();
  next.focus();
}
