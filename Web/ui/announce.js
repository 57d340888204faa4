// Tells a screen reader what has changed without moving its focus.

import { frontDialog } from "./dialog.js";
import { create } from "./dom.js";

/** Also the time that a screen reader gets to notice the region before it is filled. */
const BATCH = 400;

const region = create("div", { class: "spoken", "aria-live": "polite" });
/** @type {Set<string>} */
const waiting = new Set();

/** What comes within a moment is said in one go, and a repeat only once.
 * @param {string} text */
export function announce(text) {
  if (waiting.size === 0) {
    region.textContent = "";
    setTimeout(speak, BATCH);
  }
  waiting.add(text);
  bringToFront();
}

function speak() {
  if (bringToFront()) return void setTimeout(speak, BATCH);
  region.textContent = [...waiting].join(". ");
  waiting.clear();
}

/** Nothing behind a dialog is read out. Returns whether the region had to move. */
function bringToFront() {
  const front = frontDialog() ?? document.body;
  if (region.parentNode === front) return false;
  front.append(region);
  return true;
}
