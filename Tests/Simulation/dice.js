import { seeded } from "../Web/support.js";

/** All of a run's chance, and a count of what came of it. */
export class Dice {
  /** @type {Record<string, number>} */
  counts = {};

  /** @param {number} seed */
  constructor(seed) {
    this.random = seeded(seed);
  }

  /** @param {number} bound */
  below(bound) {
    return Math.floor(this.random() * bound);
  }

  /** @template T @param {T[]} options */
  pick(options) {
    return options[this.below(options.length)];
  }

  /** @param {string} what */
  count(what) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** @param {string} what @param {number} probability */
  happens(what, probability) {
    const happened = this.random() < probability;
    if (happened) this.count(what);
    return happened;
  }
}
