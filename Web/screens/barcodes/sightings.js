/** A code counts again once it has been out of sight for this long, and for this many frames. */
const AWAY = { milliseconds: 2000, frames: 3 };

/** Makes a pack that is held up to the camera count once, however many frames show it. */
export class Sightings {
  /** When each code in sight was first missed, and how often since.
   * @type {Map<string, {since: number, frames: number} | undefined>} */
  #inSight = new Map();

  /** Those of a frame's codes that have just come into sight.
   * @param {string[]} codes @param {number} now */
  fresh(codes, now) {
    const fresh = [...new Set(codes)].filter((code) => !this.#inSight.has(code));
    for (const [code, { since, frames } = { since: now, frames: 0 }] of this.#inSight) {
      const isGone = now - since >= AWAY.milliseconds && frames + 1 >= AWAY.frames;
      if (isGone) this.#inSight.delete(code);
      else this.#inSight.set(code, { since, frames: frames + 1 });
    }
    for (const code of codes) this.#inSight.set(code, undefined);
    return fresh;
  }

  /** After a time without frames, which says nothing of what was in sight. */
  resume() {
    for (const code of this.#inSight.keys()) this.#inSight.set(code, undefined);
  }
}
