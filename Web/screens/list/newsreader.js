import { announce } from "../../ui/announce.js";
import { happenings, report } from "./news.js";

/** @import { View } from "../../sync/engine.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { Happening } from "./news.js" */

/** How long news is gathered, so that someone typing a list makes a few reports and not many. */
const GATHERING = 3000;

/** Tells a screen reader what other people do to the list while it is on show. */
export class Newsreader {
  /** @type {{view: View, list: string} | undefined} */
  #last;
  /** @type {Happening[]} */
  #unread = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {View} view @param {Store} store */
  follow(view, { list }) {
    const last = this.#last;
    this.#last = { view, list };
    if (last?.list !== list || !bringsNews(last.view, view)) return;
    this.#unread = this.#unread.concat(happenings(last.view.rows, view.rows, list, view.member));
    if (this.#unread.length > 0) this.#timer ??= setTimeout(() => this.#read(), GATHERING);
  }

  stop() {
    clearTimeout(this.#timer);
    this.#last = this.#timer = undefined;
    this.#unread = [];
  }

  #read() {
    announce(report(this.#unread.splice(0)));
    this.#timer = undefined;
  }
}

/** The first sync only catches up, and a change made here first shows as one more that is waiting.
 * @param {View} before @param {View} after */
const bringsNews = (before, after) =>
  before.connection.kind !== "starting" && before.member === after.member &&
  (after.waiting === 0 || after.waiting < before.waiting) &&
  before.rows.table("need") !== after.rows.table("need");
