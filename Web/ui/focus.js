// When what has the focus leaves the page, a browser drops the focus and the keyboard's user must
// start again from the top. This hands it to the nearest thing that is left.

import { frontDialog } from "./dialog.js";

export const CONTROL = "input, select, textarea, button, a[href]";
/** Where keys type text. */
export const TEXT_ENTRY = "textarea, select, input:not([type=checkbox], [type=radio])";

/** `heirs` are the rows or chips to fall back on, the best first.
 * @typedef {{element: Element, heirs: Element[]}} Place */

/** Where the focus last was in each dialog, and behind them all.
 * @type {WeakMap<Element, Place>} */
const places = new WeakMap();

/** The dialog that holds it, or else the page. @param {Element} element */
const layerOf = (element) => element.closest("dialog") ?? document.body;

/** The rows or chips that count as one list with this one, across sections. @param {Element} item */
export const kinOf = (item) => [
  ...(item.closest(".chips, main, nav") ?? layerOf(item))
    .querySelectorAll(item.matches(".row") ? ".row" : ".chip"),
];

/** Focuses a control, or the first one in a row or section, or else the element itself.
 * @param {Element} element */
export function focusOn(element) {
  const target = element.matches(CONTROL) ? element : element.querySelector(CONTROL) ?? element;
  if (!(target instanceof HTMLElement)) return;
  if (!target.matches(`${CONTROL}, [tabindex]`)) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** @param {Element} element */
function remember(element) {
  const layer = layerOf(element);
  const own = element.closest(".row, .chip");
  const kin = own ? kinOf(own) : [];
  const index = kin.findIndex((item) => item === own);
  // A toast's button, say, gives the focus back to the row that had it before.
  const heirs = own
    ? [...kin.slice(index), ...kin.slice(0, index).reverse()]
    : places.get(layer)?.heirs ?? [];
  places.set(layer, { element, heirs });
}

function rescue() {
  const layer = frontDialog() ?? document.body;
  const place = places.get(layer);
  const focused = document.activeElement;
  const isHeld = focused && focused !== document.body && layerOf(focused) === layer;
  if (isHeld || !place || place.element.isConnected) return;
  const heir = place.heirs.find((item) => item.isConnected) ?? layer.querySelector("main .row") ??
    layer.querySelector("h1") ?? layer.querySelector("h2");
  if (heir) focusOn(heir);
}

document.addEventListener("focusin", ({ target }) => target instanceof Element && remember(target));
document.addEventListener("close", rescue, { capture: true });
new MutationObserver(rescue).observe(document.body, { childList: true, subtree: true });
