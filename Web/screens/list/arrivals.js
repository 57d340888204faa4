import { bringIntoView, highlight } from "../../ui/motion.js";

/** @import { Line } from "./lines.js" */

/** Points out what this device adds: when it is typed, and again when the server has placed it. */
export class Arrivals {
  /** @type {Map<string, "typed" | "shown">} */
  #stages = new Map();

  /** @param {string[]} ids Of needs that are about to be drawn. */
  expect(ids) {
    for (const id of ids) this.#stages.set(id, "typed");
  }

  /** For when the user has moved on, and the list must not scroll by itself any more. */
  forget() {
    this.#stages.clear();
  }

  /** @param {Line[]} lines @param {(line: Line) => Element | undefined} elementOf */
  pointOut(lines, elementOf) {
    if (this.#stages.size === 0) return;
    const arrived = lines.filter((line) => line.needs.filter((need) => this.#advance(need)).length);
    const elements = arrived.flatMap((line) => elementOf(line) ?? []);
    elements.forEach(highlight);
    if (elements.length > 0) bringIntoView(elements[0]);
  }

  /** Whether the need has reached a new stage.
   * @param {Line["needs"][number]} need */
  #advance({ id, item }) {
    if (item !== null) return this.#stages.delete(id);
    if (this.#stages.get(id) !== "typed") return false;
    this.#stages.set(id, "shown");
    return true;
  }
}
