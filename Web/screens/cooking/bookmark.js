import { drawn } from "../../ui/dom.js";
import { Preference } from "../../ui/preference.js";
import { scrollerOf } from "../../ui/viewport.js";
import { keyOf } from "./outline.js";

/** @import { Progress } from "./progress.js" */

/** The line at the top of the screen, and how many were checked off then.
 * @typedef {{recipe: string, key: string, done: number}} Mark */

const MOST_MARKS = 20;
const TOP = "";

/** @type {Preference<Mark[]>} */
const marks = new Preference("recipeMarks", /** @type {Mark[]} */ ([]));

/** Opens a recipe that is being cooked where it was left, also after a quit. If it has moved on
 * since, on another device, that is at its next step. */
export class Bookmark {
  #root;
  /** @type {Progress | undefined} */
  #progress;
  /** Once the cook has touched it, the page is theirs to move. */
  #isTouched = false;
  /** @type {Element | null} */
  #notice = null;

  /** @param {HTMLElement} root @param {AbortSignal} signal Ends the visit. */
  constructor(root, signal) {
    this.#root = root;
    const options = { signal, capture: true, passive: true };
    for (const type of ["pointerdown", "keydown", "wheel", "input"]) {
      addEventListener(type, () => this.#isTouched = true, options);
    }
    // A phone gives no notice of a quit but this.
    document.addEventListener("visibilitychange", () => this.#leave(), options);
    addEventListener("pagehide", () => this.#leave(), options);
    signal.addEventListener("abort", () => this.#leave());
  }

  /** Call it after each draw. @param {Progress} progress */
  follow(progress) {
    const before = this.#progress;
    this.#progress = progress;
    if (this.#isTouched) return;
    this.#showNewNotice(before !== undefined);
    if (progress.done.length === before?.done.length) return;
    // The shell scrolls a screen after its first draw.
    queueMicrotask(() => this.#land(progress));
  }

  /** That a save has clashed is only known once the recipe is back where it was left.
   * @param {boolean} isOpen Whether it has been drawn before. */
  #showNewNotice(isOpen) {
    const notice = this.#root.querySelector("main > .notice");
    if (isOpen && !this.#notice) notice?.scrollIntoView({ block: "nearest" });
    this.#notice = notice;
  }

  /** @param {Progress} progress */
  #land({ recipe, done, nextStep, isUnderWay }) {
    if (!isUnderWay) return;
    const mark = marks.value.find((each) => each.recipe === recipe.id && each.done === done.length);
    // The shell remembers it to the pixel for as long as the app is open.
    if (mark && (mark.key === TOP || this.#scroller.scrollTop > 0)) return;
    const marked = mark && drawn(this.#root, mark.key);
    if (marked) return marked.scrollIntoView();
    const next = done.length > 0 && (nextStep ?? done.at(-1));
    if (next) drawn(this.#root, keyOf(next))?.scrollIntoView({ block: "center" });
  }

  get #scroller() {
    return scrollerOf(this.#root.querySelector("main") ?? this.#root);
  }

  #leave() {
    const progress = this.#progress;
    if (!progress) return;
    this.#isTouched = false;
    const recipe = progress.recipe.id;
    const scroller = this.#scroller;
    const edge = scroller.getBoundingClientRect().top;
    const first = scroller.scrollTop > 0 && [...scroller.querySelectorAll("[data-key]")]
      .find((line) => line.getBoundingClientRect().top >= edge);
    const key = first && first.getAttribute("data-key") || TOP;
    const others = marks.value.filter((each) => each.recipe !== recipe);
    const own = progress.isUnderWay ? [{ recipe, key, done: progress.done.length }] : [];
    marks.value = [...own, ...others].slice(0, MOST_MARKS);
  }
}
