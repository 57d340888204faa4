import { drawn, h, memo } from "../../ui/dom.js";
import { focusOn } from "../../ui/focus.js";
import { scrollerOf } from "../../ui/viewport.js";
import { recipeRow } from "./row.js";
import { RowWindow } from "./window.js";

/** @import { Session } from "../../session.js" */
/** @import { Card } from "./catalogue.js" */
/** @import { Term } from "./terms.js" */

const LIST = "book/list";

/** Outlives a visit, so that the rows that were in view are there to scroll back to. */
const rowWindow = new RowWindow();

/** The book's long list, of which only the rows near the view are drawn. */
export class Results {
  #session;
  #root;
  #draw;
  /** @type {string[]} */
  #keys = [];

  /** @param {Session} session @param {HTMLElement} root @param {() => void} draw */
  constructor(session, root, draw) {
    this.#session = session;
    this.#root = root;
    this.#draw = draw;
  }

  /** @param {Card[]} cards
   * @param {{title?: string, terms: Term[], contested: Set<string>}} options */
  view(cards, { title, terms, contested }) {
    this.#keys = cards.map(({ recipe }) => recipe.id);
    const { start, end, above, below } = rowWindow.over(this.#keys);
    const rows = cards.slice(start, end).map(({ recipe }, offset) => {
      const [key, isContested, place] = [recipe.id, contested.has(recipe.id), start + offset + 1];
      return memo(key, [recipe, isContested, terms, place, cards.length], () => {
        const view = recipeRow(this.#session, recipe, { key, isContested, terms });
        const props = { ...view.props, "aria-posinset": place, "aria-setsize": cards.length };
        return { ...view, props };
      });
    });
    const room = { "--above": `${above}px`, "--below": `${below}px` };
    return h(
      "section",
      { key: "book/results" },
      title && h("h2", {}, title),
      h("ul", { key: LIST, class: "card windowed", ...room }, rows),
    );
  }

  /** Call it when the list may have moved or changed. */
  follow() {
    const list = drawn(this.#root, LIST);
    if (list) rowWindow.follow(list, this.#draw);
  }

  /** Draws, scrolled to the top. */
  startOver() {
    rowWindow.moveTo(0);
    scrollerOf(this.#root.querySelector("main") ?? this.#root).scrollTo(0, 0);
    this.#draw();
  }

  /** The rows' own Home and End know only the rows that are drawn.
   * @param {KeyboardEvent} event */
  jump(event) {
    const isPlain = !(event.altKey || event.ctrlKey || event.metaKey);
    if (!isPlain || !["Home", "End"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Home") return this.focusFirst();
    rowWindow.moveTo(this.#keys.length - 1);
    this.#draw();
    const last = drawn(this.#root, LIST)?.lastElementChild;
    last?.scrollIntoView({ block: "nearest" });
    if (last) focusOn(last);
  }

  focusFirst() {
    this.startOver();
    const first = this.#root.querySelector("main .row") ?? this.#root.querySelector("main h2");
    if (first) focusOn(first);
  }
}
