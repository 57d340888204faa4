// The keys and gestures that all rows answer to. The document listens, so a row costs nothing.

import { CONTROL, focusOn, kinOf } from "./focus.js";
import { hasStrayed, HOLD, swallowClick, trackPointer } from "./press.js";

const MENU_BUTTON = ":scope > [aria-haspopup=menu]";

/** @param {Event} event */
const rowOf = ({ target }) => target instanceof Element ? target.closest(".row") : null;

/** Presses a row's menu button, if it has one. The focus comes back to the row afterwards.
 * @param {Element} row @param {MouseEvent} [pointer] Where to open it, if not by the button. */
function openMenuOf(row, pointer) {
  const button = row.querySelector(MENU_BUTTON);
  if (!button) return;
  if (!row.contains(document.activeElement)) focusOn(row);
  button.dispatchEvent(new MouseEvent("click", pointer));
}

/** Radio buttons keep their own arrow keys.
 * @param {Element} row @param {KeyboardEvent} event */
function moveFrom(row, event) {
  if (!["ArrowDown", "ArrowUp", "Home", "End"].includes(event.key)) return;
  const from = /** @type {Element} */ (event.target);
  if (from.matches("[type=radio]") && event.key.startsWith("Arrow")) return;
  const rows = kinOf(row).filter((other) =>
    other === row || other.querySelector(CONTROL)?.matches(":not([type=radio]), :checked")
  );
  const index = rows.indexOf(row);
  const to = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0 }[event.key] ?? rows.length - 1;
  event.preventDefault();
  const next = rows[to];
  if (!next) return;
  focusOn(from === row.querySelector(MENU_BUTTON) && next.querySelector(MENU_BUTTON) || next);
  next.scrollIntoView({ block: "nearest" });
}

/** A finger that stays still opens the menu, and lifting it then taps nothing.
 * @param {Element} row @param {PointerEvent} start */
function awaitHold(row, start) {
  const timer = setTimeout(open, HOLD);
  const tracking = trackPointer(start, {
    onMove: (event) => hasStrayed(start, event) && clearTimeout(timer),
    onEnd: () => clearTimeout(timer),
  });
  // Android has a long press of its own, which would open a second menu.
  addEventListener("contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation();
  }, { capture: true, signal: tracking.signal });

  function open() {
    trackPointer(start, { onEnd: swallowClick });
    openMenuOf(row);
  }
}

document.addEventListener("pointerdown", (event) => {
  const row = rowOf(event);
  const byFinger = event.pointerType !== "mouse" && event.isPrimary && event.button === 0;
  if (byFinger && row?.querySelector(MENU_BUTTON)) awaitHold(row, event);
});

document.addEventListener("contextmenu", (event) => {
  const row = rowOf(event);
  if (!row?.querySelector(MENU_BUTTON)) return;
  event.preventDefault();
  openMenuOf(row, event);
});

document.addEventListener("keydown", (event) => {
  const row = rowOf(event);
  if (!row || event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.key !== "ContextMenu" && !(event.key === "F10" && event.shiftKey)) {
    return moveFrom(row, event);
  }
  event.preventDefault();
  openMenuOf(row);
});
