import { scrollerOf } from "../../ui/viewport.js";

/** Drawn on either side of a jump, before any has been measured. */
const FIRST_ROWS = 12;
/** How far beyond the view rows are drawn, in pixels. More are drawn when half of that is left. */
const MARGIN = 600;
const USUAL_HEIGHT = 72;

/** Which rows of a long list to draw. Room is left for the others, by the height that each had when
 * it was last drawn, or else by a guess. */
export class RowWindow {
  /** @type {string[]} */
  #keys = [];
  #start = 0;
  #end = FIRST_ROWS;
  /** @type {Map<string, number>} */
  #heights = new Map();
  #guess = USUAL_HEIGHT;
  #width = 0;

  /** The rows to draw, and the room in pixels above and below them.
   * @param {string[]} keys Of all the rows. */
  over(keys) {
    this.#keys = keys;
    if (this.#start >= keys.length) this.moveTo(keys.length - 1);
    const [start, end] = [this.#start, Math.min(this.#end, keys.length)];
    return { start, end, above: this.#span(0, start), below: this.#span(end, keys.length) };
  }

  /** Takes effect at the next draw. @param {number} index */
  moveTo(index) {
    this.#start = Math.max(0, index - FIRST_ROWS);
    this.#end = Math.max(0, index) + FIRST_ROWS;
  }

  /** Draws the rows that are near the view now, if they are not there.
   * @param {Element} list Holds the rows as last drawn. @param {() => void} draw */
  follow(list, draw) {
    const box = list.getBoundingClientRect();
    const rows = [...list.children].map((row) => ({ row, box: row.getBoundingClientRect() }));
    if (rows.length === 0) return;
    const [first, last] = [rows[0].box, rows[rows.length - 1].box];
    const needsMore = (this.#start > 0 && first.top > -MARGIN / 2) ||
      (this.#end < this.#keys.length && last.bottom < innerHeight + MARGIN / 2);
    if (!needsMore) return;

    // A guess that proves wrong must not move what is in view.
    const anchor = rows.find(({ box }) => box.bottom > 0 && box.top < innerHeight);
    const share = -box.top / box.height;
    this.#measure(box.width, rows.map(({ box }) => box.height));
    const top = anchor
      ? this.#span(0, this.#start + rows.indexOf(anchor)) - anchor.box.top
      : share * this.#span(0, this.#keys.length);
    this.#start = this.#indexAt(top - MARGIN);
    this.#end = this.#indexAt(top + innerHeight + MARGIN) + 1;
    draw();
    const drift = anchor?.row.isConnected
      ? anchor.row.getBoundingClientRect().top - anchor.box.top
      : top + list.getBoundingClientRect().top;
    if (Math.abs(drift) >= 1) scrollerOf(list).scrollBy(0, drift);
  }

  /** @param {number} width @param {number[]} heights Of the rows drawn. */
  #measure(width, heights) {
    if (width !== this.#width) {
      this.#width = width;
      this.#heights.clear();
      this.#guess = heights.reduce((sum, height) => sum + height) / heights.length;
    }
    heights.forEach((height, index) => this.#heights.set(this.#keys[this.#start + index], height));
  }

  /** @param {number} index */
  #heightOf(index) {
    return this.#heights.get(this.#keys[index]) ?? this.#guess;
  }

  /** @param {number} start @param {number} end */
  #span(start, end) {
    let sum = 0;
    for (let index = start; index < end; index++) sum += this.#heightOf(index);
    return sum;
  }

  /** @param {number} depth In pixels from the top of the list. */
  #indexAt(depth) {
    let index = 0;
    while (index < this.#keys.length - 1 && (depth -= this.#heightOf(index)) > 0) index++;
    return index;
  }
}
