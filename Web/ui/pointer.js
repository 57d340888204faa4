// Knows whether a finger is on the screen, so that nothing moves under it.

/** A tap's click comes a moment after the finger lifts, and must find the same line there. */
const CLICK_DELAY = 120;

/** @type {{kind: "up"} | {kind: "down", pointers: Set<number>} | {kind: "lifting"}} */
let state = { kind: "up" };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {(() => void)[]} */
const listeners = [];

export const isTouching = () => state.kind !== "up";

/** @param {() => void} listener Called when the last finger has lifted. */
export function onRelease(listener) {
  listeners.push(listener);
}

/** @param {PointerEvent} event */
function press(event) {
  clearTimeout(timer);
  // A primary pointer is the first one down, so any that are still remembered were missed going up.
  const others = state.kind === "down" && !event.isPrimary ? state.pointers : [];
  state = { kind: "down", pointers: new Set([...others, event.pointerId]) };
}

/** @param {PointerEvent} event */
function lift(event) {
  if (state.kind !== "down") return;
  state.pointers.delete(event.pointerId);
  if (state.pointers.size === 0) release();
}

/** @param {PointerEvent} event */
function liftIfMissed(event) {
  if (event.buttons === 0) lift(event);
}

function release() {
  if (state.kind !== "down") return;
  state = { kind: "lifting" };
  timer = setTimeout(() => {
    state = { kind: "up" };
    for (const listener of listeners) listener();
  }, CLICK_DELAY);
}

addEventListener("pointerdown", press, true);
addEventListener("pointerup", lift, true);
addEventListener("pointercancel", lift, true);
// A system menu or another window can swallow the lifting.
addEventListener("pointermove", liftIfMissed, true);
addEventListener("blur", release);
