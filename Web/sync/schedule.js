/** `after` returns a function that cancels.
 * @typedef {{now: () => number, after: (ms: number, run: () => void) => () => void}} Clock */

/** `soon` backs off from a second up to the polling interval, for as long as it is repeated.
 * @typedef {"now" | "soon" | "later"} NextRound */

/** @typedef {{kind: "running", again: boolean, done: Promise<void>}} Running */

const POLL_INTERVAL = 30_000;
const FIRST_RETRY = 1000;

/** Runs rounds of syncing one at a time, and keeps one timer for the next. */
export class Schedule {
  #round;
  #parts;
  /** @type {{kind: "idle", cancelTimer: () => void} | Running} */
  #state = { kind: "idle", cancelTimer() {} };
  #failures = 0;

  /** @param {() => Promise<NextRound>} round Never rejects.
   * @param {{clock: Clock, random: () => number}} parts */
  constructor(round, parts) {
    this.#round = round;
    this.#parts = parts;
  }

  /** Resolves when no round is due. A call during a round asks for one more.
   * @returns {Promise<void>} */
  run() {
    if (this.#state.kind === "running") {
      this.#state.again = true;
      return this.#state.done;
    }
    this.#state.cancelTimer();
    /** @type {Running} */
    const running = { kind: "running", again: true, done: Promise.resolve() };
    this.#state = running;
    return running.done = this.#loop(running);
  }

  /** @param {Running} running */
  async #loop(running) {
    while (running.again) {
      running.again = false;
      const next = await this.#round();
      if (next === "now") running.again = true;
      else this.#failures = next === "soon" ? this.#failures + 1 : 0;
    }
    const cancelTimer = this.#parts.clock.after(this.#delay(), () => this.run());
    this.#state = { kind: "idle", cancelTimer };
  }

  #delay() {
    if (this.#failures === 0) return POLL_INTERVAL;
    const backOff = Math.min(FIRST_RETRY * 2 ** (this.#failures - 1), POLL_INTERVAL);
    // Spread out, so that phones do not all return at the same moment after a restart.
    return backOff * (1 - this.#parts.random() / 2);
  }
}
