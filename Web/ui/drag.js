// Reordering rows. A mouse drags at once. A finger holds still first, so that scrolling with a
// thumb never moves a row. Holding also opens the row's menu, and moving on puts that away.

import { closeMenu } from "./menu.js";
import { hasStrayed, HOLD, SLOP, swallowClick, trackPointer } from "./press.js";
import { scrollerOf } from "./viewport.js";

const SCROLL_EDGE = 64;
const SCROLL_PIXELS_PER_MILLISECOND = 0.8;

/** Gets the `data-key` of the row that was dragged, and its new index among the rows.
 * @typedef {(key: string, index: number) => void} OnDrop */

/** Where a lifted row would land. `follow` marks the place, and `clear` takes the mark away.
 * @typedef {{follow: (pointerY: number) => void, clear: () => void, drop: () => void}} Aim */
/** @typedef {(row: HTMLElement, scroller: Element) => Aim} AimOf */

/** The props that let the rows inside an element be put in another order.
 * @param {OnDrop} onDrop
 * @param {string} [handle] Selects the only part of a row that drags it. That part must not scroll
 *   (`touch-action: none`), and so a finger drags it at once. */
export const reorderable = (onDrop, handle) =>
  draggable((row, scroller) => aimAtGaps(row, scroller, onDrop), handle);

/** Likewise, for rows that land somewhere else than in a gap.
 * @param {AimOf} aimOf @param {string} [handle] */
export const draggable = (aimOf, handle) => ({
  onpointerdown: (/** @type {PointerEvent} */ event) => watch(event, aimOf, handle),
  // Safari only lets a touch's scrolling be cancelled if a listener was there before it began.
  ontouchmove: (/** @type {TouchEvent} */ event) => {
    if (document.querySelector(".row.lifted")) event.preventDefault();
  },
});

/** @param {PointerEvent} start @param {AimOf} aimOf @param {string} [handle] */
function watch(start, aimOf, handle) {
  const list = /** @type {HTMLElement} */ (start.currentTarget);
  const target = /** @type {Element} */ (start.target);
  const row = target.closest(".row");
  if (!(row instanceof HTMLElement) || start.button !== 0 || !start.isPrimary) return;
  if (handle && !target.closest(handle)) return;
  // Holding a handle opens no menu.
  if (handle) start.stopPropagation();
  const isAtOnce = handle !== undefined || start.pointerType === "mouse";
  /** @type {Drag | undefined} */
  let drag;
  const lift = () => drag = new Drag(scrollerOf(list), row, start.clientY, aimOf);
  const hold = isAtOnce ? undefined : setTimeout(lift, HOLD);
  trackPointer(start, {
    onMove(event) {
      if (!drag && hasStrayed(start, event)) {
        if (isAtOnce) lift();
        else clearTimeout(hold);
      }
      drag?.follow(event.clientY);
      if (drag?.hasTravelled) closeMenu();
    },
    onEnd(how) {
      clearTimeout(hold);
      drag?.end();
      if (how === "cancelled" || !drag?.hasTravelled) return;
      swallowClick();
      drag.aim.drop();
    },
  });
}

/** A rule marks the gap that the row would drop into.
 * @param {HTMLElement} row @param {Element} scroller @param {OnDrop} onDrop @returns {Aim} */
function aimAtGaps(row, scroller, onDrop) {
  const rows = [...scroller.querySelectorAll(".row")];
  const others = rows.filter((other) => other !== row);
  const from = rows.indexOf(row);
  let to = from;
  const clear = () =>
    scroller.querySelector(".drop-before, .drop-after")?.classList
      .remove("drop-before", "drop-after");
  return {
    follow(pointerY) {
      to = others.filter((other) => {
        const { top, height } = other.getBoundingClientRect();
        return top + height / 2 < pointerY;
      }).length;
      clear();
      if (to < from) others[to].classList.add("drop-before");
      if (to > from) others[to - 1].classList.add("drop-after");
    },
    clear,
    drop: () => to !== from && onDrop(row.dataset.key ?? "", to),
  };
}

/** A lifted row, which follows the pointer. */
class Drag {
  #scroller;
  #row;
  #origin;
  #pointerY;
  #frame;
  #scrollLimit;
  #lastFrameAt = performance.now();
  /** False for a shaky click, which should still tick, and for a hold that is after the menu. */
  hasTravelled = false;

  /** @param {Element} scroller @param {HTMLElement} row @param {number} pointerY
   * @param {AimOf} aimOf */
  constructor(scroller, row, pointerY, aimOf) {
    this.aim = aimOf(row, scroller);
    this.#scroller = scroller;
    this.#row = row;
    this.#pointerY = pointerY;
    this.#origin = pointerY + scroller.scrollTop;
    // Measured now, because a row dragged past the end makes the scroller longer.
    this.#scrollLimit = scroller.scrollHeight - scroller.clientHeight;
    row.classList.add("lifted");
    this.#frame = requestAnimationFrame(() => this.#scrollAtEdges());
  }

  /** @param {number} pointerY */
  follow(pointerY) {
    this.#pointerY = pointerY;
    const offset = pointerY + this.#scroller.scrollTop - this.#origin;
    this.hasTravelled ||= Math.abs(offset) > 2 * SLOP;
    this.aim.follow(pointerY);
    this.#row.style.translate = `0 ${offset}px`;
  }

  end() {
    cancelAnimationFrame(this.#frame);
    this.aim.clear();
    this.#row.classList.remove("lifted");
    this.#row.style.translate = "";
  }

  #scrollAtEdges() {
    const now = performance.now();
    const { top, bottom } = this.#scroller.getBoundingClientRect();
    const depth = Math.max(0, this.#pointerY - (bottom - SCROLL_EDGE)) -
      Math.max(0, top + SCROLL_EDGE - this.#pointerY);
    if (depth !== 0 && this.hasTravelled) {
      const speed = Math.max(-1, Math.min(1, depth / SCROLL_EDGE)) * SCROLL_PIXELS_PER_MILLISECOND;
      const wanted = this.#scroller.scrollTop + speed * (now - this.#lastFrameAt);
      this.#scroller.scrollTop = Math.min(wanted, this.#scrollLimit);
      this.follow(this.#pointerY);
    }
    this.#lastFrameAt = now;
    this.#frame = requestAnimationFrame(() => this.#scrollAtEdges());
  }
}
