// A sheet's two heights, and dragging it between them or away.

import { words } from "../words.js";
import { askToClose } from "./dialog.js";
import { create } from "./dom.js";
import { reducesMotion } from "./motion.js";
import { hasStrayed, swallowClick, trackPointer } from "./press.js";

/** @typedef {"half" | "full"} Height */

/** A flick counts as far as it would coast in this many milliseconds. */
const COAST = 150;
/** Let go with less than this share of its half height showing, a sheet closes. */
const CLOSING_SHARE = 0.6;

export class Grabber {
  #sheet;
  button = create("button", {
    type: "button",
    class: "grabber",
    "aria-label": words.sheet.expand,
    onclick: () => this.#settle(this.#sheet.dataset.height === "full" ? "half" : "full"),
  });

  /** @param {HTMLDialogElement} sheet @param {Height} height */
  constructor(sheet, height) {
    this.#sheet = sheet;
    this.#set(height);
    sheet.addEventListener("pointerdown", (event) => {
      const onHandle = /** @type {Element} */ (event.target).closest(".grabber, .sheet-title");
      // A card in the middle of a wide screen has no grabber.
      const isDraggable = this.button.offsetHeight > 0;
      if (onHandle && isDraggable && event.isPrimary && event.button === 0) this.#drag(event);
    });
  }

  /** @param {Height} height */
  #set(height) {
    this.#sheet.dataset.height = height;
    this.button.ariaPressed = String(height === "full");
  }

  /** In pixels. @param {Height} height */
  #measure(height) {
    const { dataset } = this.#sheet;
    const before = dataset.height;
    dataset.height = height;
    const pixels = this.#sheet.offsetHeight;
    dataset.height = before;
    return pixels;
  }

  /** @param {PointerEvent} start */
  #drag(start) {
    const from = this.#sheet.offsetHeight;
    const [half, full] = [this.#measure("half"), this.#measure("full")];
    /** The last two places of the pointer, once it has moved. @type {PointerEvent[]} */
    let trail = [];
    /** @param {number} y */
    const showingAt = (y) => Math.min(full, from + start.clientY - y);
    trackPointer(start, {
      onMove: (event) => {
        if (trail.length === 0 && !hasStrayed(start, event)) return;
        trail = [trail[1] ?? start, event];
        const showing = showingAt(event.clientY);
        this.#sheet.style.height = `${Math.max(half, showing)}px`;
        this.#sheet.style.translate = `0 ${Math.max(0, half - showing)}px`;
      },
      onEnd: (how) => {
        if (trail.length === 0) return;
        swallowClick();
        const showing = how === "lifted" ? showingAt(restingY(trail)) : from;
        if (showing < half * CLOSING_SHARE) askToClose(this.#sheet);
        if (this.#sheet.open) this.#settle(showing > (half + full) / 2 ? "full" : "half");
      },
    });
  }

  /** @param {Height} height */
  #settle(height) {
    const { style, offsetHeight } = this.#sheet;
    const from = { height: `${offsetHeight}px`, translate: style.translate || "0 0" };
    style.height = style.translate = "";
    this.#set(height);
    if (reducesMotion()) return;
    const to = { height: `${this.#sheet.offsetHeight}px`, translate: "0 0" };
    this.#sheet.animate([from, to], { duration: 220, easing: "cubic-bezier(0.2, 0.9, 0.3, 1)" });
  }
}

/** Where the pointer would come to rest. One that paused before lifting has no speed left.
 * @param {PointerEvent[]} trail */
function restingY([before, last]) {
  const elapsed = Math.max(16, performance.now() - before.timeStamp);
  return last.clientY + (last.clientY - before.clientY) / elapsed * COAST;
}
