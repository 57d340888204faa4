/** @import { Clock } from "../../sync/schedule.js" */

/** The server forgets after 75 s, so one may be lost. */
const REPEAT = 30_000;

/** Tells the server while the app is in front, so that it pushes nothing that is on screen anyway. */
export class Presence {
  #say;
  #after;
  /** Set while the app is said to be in front. @type {(() => void) | undefined} */
  #cancel;

  /** @param {(front: boolean) => void} say @param {Clock["after"]} after */
  constructor(say, after) {
    this.#say = say;
    this.#after = after;
  }

  /** A page that never was in front says nothing, since another tab may be.
   * @param {boolean} isInFront */
  follow(isInFront) {
    if (isInFront === (this.#cancel !== undefined)) return;
    if (isInFront) return this.#repeat();
    this.#cancel?.();
    this.#cancel = undefined;
    this.#say(false);
  }

  #repeat() {
    this.#say(true);
    this.#cancel = this.#after(REPEAT, () => this.#repeat());
  }
}
