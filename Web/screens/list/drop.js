import { limits } from "../../sync/protocol.js";
import { h } from "../../ui/dom.js";
import { lengthError } from "../../ui/field.js";
import { icon } from "../../ui/icons.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { itemsIn } from "./typed.js";

/** @import { NewItem } from "./shown.js" */

/** @param {DragEvent} event */
const carriesText = (event) => event.dataTransfer?.types.includes("text/plain");

/** Takes text that is dragged from another app, an item for each of its lines. */
export class DropZone {
  #redraw;
  #add;
  /** What the text was last dragged onto, while it is over the list. @type {EventTarget | null} */
  #over = null;

  /** @param {() => void} redraw
   * @param {(items: NewItem[]) => Promise<string | undefined>} add Resolves with what went wrong. */
  constructor(redraw, add) {
    this.#redraw = redraw;
    this.#add = add;
  }

  /** For the element that takes the text.
   * @type {Record<string, (event: DragEvent) => void>} */
  props = {
    ondragenter: (event) => this.#accept(event),
    ondragover: (event) => this.#accept(event),
    // The next element is entered before the last is left, and Safari does not say which that is.
    ondragleave: ({ target }) => target === this.#over && this.#hover(null),
    ondrop: (event) => this.#drop(event),
  };

  view() {
    const label = h("p", {}, icon("plus"), words.list.dropHere);
    return this.#over !== null && h("div", { class: "drop-target" }, label);
  }

  /** @param {DragEvent} event */
  #accept(event) {
    if (!event.dataTransfer || !carriesText(event)) return;
    event.preventDefault();
    // After a "move", the other app would delete its text.
    event.dataTransfer.dropEffect = "copy";
    this.#hover(event.target);
  }

  /** @param {EventTarget | null} target */
  #hover(target) {
    const changes = !target !== !this.#over;
    this.#over = target;
    if (changes) this.#redraw();
  }

  /** @param {DragEvent} event */
  async #drop(event) {
    if (!carriesText(event)) return;
    event.preventDefault();
    this.#hover(null);
    const items = itemsIn(event.dataTransfer?.getData("text/plain") ?? "");
    const error = problemWith(items) ?? await this.#add(items.map((text) => ({ text })));
    if (error) showToast(error);
  }
}

/** @param {string[]} items */
function problemWith(items) {
  if (items.length === 0) return words.list.droppedNothing;
  const limit = limits.textCharacters;
  if (items.some((item) => lengthError(item, limit))) return words.list.droppedTooLong(limit);
}
