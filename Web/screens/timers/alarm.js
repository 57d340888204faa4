import { announce } from "../../ui/announce.js";
import { timerWords as text } from "../../words/timers.js";
import { chime } from "./chime.js";
import { roundOf } from "./describe.js";
import { Headline, notify } from "./notices.js";

/** @import { Standing } from "./phase.js" */

/** The ring is repeated at the first tick after this long. */
const RING_GAP = 2900;
/** A round that began longer ago, while the phone slept, gets no chime. */
const STALE = 90_000;

/** Rings for the timers that are up, and chimes when a round changes. */
export class Alarm {
  #onRing;
  #headline = new Headline();
  #rangAt = -Infinity;
  /** What was last said of each timer, and how to take back its notification.
   * @type {Map<string, {news: string | undefined, withdraw?: () => void}>} */
  #told = new Map();

  /** @param {() => void} onRing */
  constructor(onRing) {
    this.#onRing = onRing;
  }

  /** @param {Standing[]} standings */
  follow(standings) {
    for (const [id, { withdraw }] of this.#told) {
      if (standings.some(({ timer }) => timer.id === id)) continue;
      withdraw?.();
      this.#told.delete(id);
    }
    for (const standing of standings) this.#tell(standing);
    const ringing = standings.filter(({ phase }) => phase.kind === "ringing");
    const names = ringing.map(({ timer }) => timer.name);
    this.#headline.show(names.length > 0 ? text.ringing(names) : undefined);
    if (names.length === 0 || performance.now() - this.#rangAt < RING_GAP) return;
    this.#rangAt = performance.now();
    chime("ring");
    this.#onRing();
  }

  /** @param {Standing} standing */
  #tell({ timer, phase }) {
    const before = this.#told.get(timer.id);
    const news = phase.kind === "ringing" ? text.timeIsUp : roundOf(timer, phase);
    // The notification outlasts the ringing, for someone who has been away.
    if (before && (before.news === news || phase.kind === "ended")) return;
    before?.withdraw?.();
    const isNewRound = before && phase.kind === "running" && phase.length - phase.left < STALE;
    if (!news || !(isNewRound || phase.kind === "ringing")) {
      return void this.#told.set(timer.id, { news });
    }
    this.#told.set(timer.id, { news, withdraw: notify(timer.name, news) });
    if (!isNewRound) return;
    chime(phase.period);
    announce(`${timer.name}: ${news}`);
  }
}
