// Shows an icon button's name on hover and on keyboard focus. Screen readers have it already.

import { create } from "./dom.js";
import { placeBy } from "./place.js";

const DELAY = 500;
const ICON_BUTTON = ".button.round[aria-label]";

/** A popover, so that it is above any dialog. */
const tip = create("div", { class: "tooltip", popover: "manual", "aria-hidden": "true" });
/** The button that it is, or is about to be, shown for. @type {Element | null} */
let owner = null;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {Element | null} button */
function follow(button) {
  if (button === owner) return;
  hide();
  owner = button;
  if (button) timer = setTimeout(() => show(button), DELAY);
}

/** @param {Element} button */
function show(button) {
  if (!button.isConnected) return;
  tip.textContent = button.ariaLabel;
  document.body.append(tip);
  tip.showPopover?.();
  placeBy(tip, button.getBoundingClientRect());
}

/** It stays away until the pointer or the focus has been elsewhere. */
function hide() {
  clearTimeout(timer);
  tip.remove();
}

/** It takes no clicks, so this is how the pointer can rest on it. @param {PointerEvent} event */
function isOverTip({ x, y }) {
  if (!tip.isConnected) return false;
  const { left, right, top, bottom } = tip.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}

document.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse" || event.buttons !== 0 || isOverTip(event)) return;
  follow(event.target instanceof Element ? event.target.closest(ICON_BUTTON) : null);
});
document.addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.matches(`${ICON_BUTTON}:focus-visible`)) follow(target);
});
document.addEventListener("focusout", ({ target }) => target === owner && follow(null));
document.documentElement.addEventListener("pointerleave", () => follow(null));
document.addEventListener("pointerdown", hide, { capture: true });
document.addEventListener("wheel", hide, { passive: true });
document.addEventListener("keydown", (event) => {
  // That Escape is spent, and closes no sheet.
  if (event.key === "Escape" && tip.isConnected) event.preventDefault();
  hide();
}, { capture: true });
addEventListener("resize", hide);
