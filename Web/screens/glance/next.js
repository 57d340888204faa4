import { announce } from "../../ui/announce.js";
import { celebrate } from "../../ui/confetti.js";
import { isTouching } from "../../ui/pointer.js";
import { row } from "../../ui/row.js";
import { words } from "../../words.js";
import { swapMarks } from "../list/amount.js";
import { shows } from "../settings/choices.js";

/** @import { Session } from "../../session.js" */
/** @import { Line } from "../list/lines.js" */
/** @import { ShownList } from "../list/shown.js" */

const MOST_LINES = 4;
/** Longer than the slowest double tap. */
const LINGER = 700;

/** The next few lines to get. After a tap they hold still for a moment, so that a second tap finds
 * the same line under the thumb, and does nothing. */
export class NextLines {
  #session;
  /** As they were when ticked here, oldest first. @type {Line[]} */
  #ticks = [];
  /** @type {{lines: Line[], timer: ReturnType<typeof setTimeout>} | undefined} */
  #held;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {ShownList} list */
  rows(list) {
    const lines = this.#held?.lines ??
      list.lines.filter((line) => !line.checked).slice(0, MOST_LINES);
    return lines.map((line) => {
      const onToggle = async () => {
        this.#hold(lines);
        if (!this.#isTicked(line)) await this.#tick(list, line);
        this.#session.draw();
      };
      return row({
        key: `next/${line.id}`,
        title: line.name,
        note: [shows("amounts") && swapMarks(line.amount), line.note].filter(Boolean).join(" · "),
        action: { kind: "check", checked: this.#isTicked(line), onToggle },
      });
    });
  }

  /** The line to untick next: the last one ticked here, or else the furthest along the walk.
   * @param {ShownList} list */
  lastTicked(list) {
    const own = this.#ticks.findLast((line) => this.#isTicked(line));
    return own ? { ...own, checked: true } : list.ticked.at(-1);
  }

  /** Lets the lines follow the list again. */
  release() {
    clearTimeout(this.#held?.timer);
    this.#held = undefined;
  }

  /** @param {ShownList} list @param {Line} line */
  async #tick(list, line) {
    this.#ticks.push(line);
    if (!await list.toggle(line)) return;
    announce(words.list.left(list.left - 1));
    if (list.left === 1) celebrate();
  }

  /** @param {Line} line */
  #isTicked(line) {
    return line.needs.every(({ id }) =>
      this.#session.view.rows.get("need", id)?.state === "checked"
    );
  }

  /** @param {Line[]} lines */
  #hold(lines) {
    this.release();
    const timer = setTimeout(() => {
      if (isTouching()) return this.#hold(lines);
      this.release();
      this.#session.draw();
    }, LINGER);
    this.#held = { lines, timer };
  }
}
