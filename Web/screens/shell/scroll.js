import { drawn } from "../../ui/dom.js";
import { scrollerOf } from "../../ui/viewport.js";

/** A row and its depth in the scroller. Rows out of sight have no exact size, so a count of pixels
 * would not lead back to the same one. @typedef {{key: string, top: number}} Mark */

/** Remembers how far each screen, and each store's list, was scrolled. */
export class ScrollMemory {
  #root;
  /** @type {string | undefined} */
  #place;
  /** @type {Map<string, Mark | undefined>} */
  #marks = new Map();

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#keepThroughResizing();
  }

  /** @param {string} place @param {() => void} draw Draws that place. */
  keepingPlace(place, draw) {
    const left = this.#place;
    this.#place = place;
    if (left === undefined || left === place) return draw();
    this.#marks.set(left, this.#mark());
    draw();
    this.#returnTo(this.#marks.get(place));
  }

  get #scroller() {
    return scrollerOf(this.#root.querySelector("main") ?? this.#root);
  }

  /** @returns {Mark | undefined} */
  #mark() {
    const scroller = this.#scroller;
    if (scroller.scrollTop === 0) return;
    const edge = scroller.getBoundingClientRect().top;
    for (const row of scroller.querySelectorAll("[data-key]")) {
      const { top, bottom } = row.getBoundingClientRect();
      if (bottom > edge) return { key: row.getAttribute("data-key") ?? "", top: top - edge };
    }
  }

  /** @param {Mark | undefined} mark */
  #returnTo(mark) {
    const row = mark && drawn(this.#root, mark.key);
    if (!row) return this.#scroller.scrollTo(0, 0);
    row.scrollIntoView();
    const edge = this.#scroller.getBoundingClientRect().top;
    this.#scroller.scrollBy(0, row.getBoundingClientRect().top - edge - mark.top);
  }

  /** The keyboard, or turning the phone, can pass the scrolling between the body and the screen. */
  #keepThroughResizing() {
    /** @type {{scroller: Element, top: number} | undefined} */
    let last;
    this.#root.addEventListener("scroll", ({ target }) => {
      const scroller = this.#scroller;
      if (target === scroller) last = { scroller, top: scroller.scrollTop };
    }, { capture: true, passive: true });
    new ResizeObserver(() => {
      if (last?.scroller.isConnected && last.scroller !== this.#scroller) {
        this.#scroller.scrollTo(0, last.top);
      }
    }).observe(this.#root);
  }
}
