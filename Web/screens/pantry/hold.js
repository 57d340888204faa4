import { isTouching } from "../../ui/pointer.js";

/** @import { Shelf } from "./shelves.js" */

/** How long after the last tap the rows keep their places. */
const LINGER = 3000;

/** `shelves` and `guesses` are as they were drawn. `heights` are in pixels, by the row's key.
 * @typedef {{shelves: Shelf[], guesses: number, heights: Map<string, number>}} Held */

/** Keeps every row where it is while someone taps plus or minus, though the item runs out, its next
 * batch belongs on another shelf, or its note gets shorter. */
export class Hold {
  #draw;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** @type {Held | undefined} */
  held;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /** @param {Omit<Held, "heights">} layout @param {string} key @param {number} height Of its row. */
  keep(layout, key, height) {
    this.held ??= { ...layout, heights: new Map() };
    this.held.heights.set(key, height);
    this.#linger();
  }

  /** Takes effect at the next draw. */
  release() {
    clearTimeout(this.#timer);
    this.held = undefined;
  }

  #linger() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (isTouching()) return this.#linger();
      this.release();
      this.#draw();
    }, LINGER);
  }
}
