// Following one finger, or the mouse, from pressing to lifting.

/** How long a finger stays still before it is no longer tapping. */
export const HOLD = 450;
/** How many pixels a still finger may wander. */
export const SLOP = 8;

/** @param {PointerEvent} start @param {PointerEvent} now */
export const hasStrayed = (start, now) =>
  Math.hypot(now.clientX - start.clientX, now.clientY - start.clientY) > SLOP;

/**
 * @typedef {object} Tracker
 * @property {(event: PointerEvent) => void} [onMove]
 * @property {(how: "lifted" | "cancelled") => void} onEnd
 */

/** Aborting what it returns ends the tracking without a call to `onEnd`.
 * @param {PointerEvent} start @param {Tracker} tracker */
export function trackPointer(start, { onMove, onEnd }) {
  const tracking = new AbortController();
  const { signal } = tracking;
  /** @param {"lifted" | "cancelled"} how */
  const end = (how) => {
    tracking.abort();
    onEnd(how);
  };
  /** @param {"pointermove" | "pointerup" | "pointercancel"} type
   * @param {(event: PointerEvent) => void} listener */
  const on = (type, listener) =>
    document.addEventListener(type, (event) => {
      if (event.pointerId === start.pointerId) listener(event);
    }, { signal });
  if (onMove) on("pointermove", onMove);
  on("pointerup", () => end("lifted"));
  on("pointercancel", () => end("cancelled"));
  addEventListener("blur", () => end("cancelled"), { signal });
  return tracking;
}

/** Call as a press ends, to keep it from also being a tap on whatever is under it. */
export function swallowClick() {
  const listening = new AbortController();
  const options = { capture: true, passive: false, signal: listening.signal };
  addEventListener("click", (event) => {
    event.preventDefault();
    event.stopPropagation();
  }, options);
  // A finger's click comes later than a mouse's, and is stopped at its source.
  addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), options);
  for (const next of ["pointerdown", "keydown"]) {
    addEventListener(next, () => listening.abort(), options);
  }
  setTimeout(() => listening.abort(), 100);
}
