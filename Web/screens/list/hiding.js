import { isTouching, onRelease } from "../../ui/pointer.js";
import { Preference } from "../../ui/preference.js";

/** @import { Line } from "./lines.js" */

const LINGER = 3000;

/** Hides ticked lines, if this device wants that, once the screen has been left alone long enough
 * to take back a stray tap. */
export class TickedLines {
  #hide = new Preference("hideTicked", false);
  /** The needs that have been on screen since the last sweep. @type {Set<string>} */
  #onScreen = new Set();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #redraw;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
    onRelease(() => this.#timer !== undefined && this.postpone());
  }

  get areHidden() {
    return this.#hide.value;
  }

  toggle() {
    this.#hide.value = !this.#hide.value;
    this.#sweep();
  }

  /** @param {Line[]} lines */
  visible(lines) {
    if (!this.areHidden) return new Set(lines);
    const visible = lines.filter((line) =>
      !line.checked || line.needs.some(({ id }) => this.#onScreen.has(id))
    );
    this.#onScreen = new Set(visible.flatMap((line) => line.needs.map(({ id }) => id)));
    if (this.#timer === undefined && visible.some((line) => line.checked)) this.postpone();
    return new Set(visible);
  }

  postpone() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => isTouching() ? this.postpone() : this.#sweep(), LINGER);
  }

  #sweep() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#onScreen.clear();
    this.#redraw();
  }
}
