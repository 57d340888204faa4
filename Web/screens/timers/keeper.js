import { keepAwake } from "../glance/awake.js";
import { Alarm } from "./alarm.js";
import { releaseSound, unlockSound } from "./chime.js";
import { now, setClock } from "./clock.js";
import { refreshLive } from "./live.js";
import { inOrder, nextChange, timersOf } from "./phase.js";

/** @import { Session } from "../../session.js" */

/** A longer timeout overflows, and fires at once. */
const LONGEST_WAIT = 2 ** 31 - 1;

/** Wakes the page when a timer has something to show or say, and at no other time. */
export class TimeKeeper {
  #session;
  #alarm;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timeout;
  /** Lasts while a timer runs or rings. @type {AbortController | undefined} */
  #vigil;
  #ids = "";

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    // A hidden page gets no pokes, so it has to ask whether someone has stopped the timer.
    this.#alarm = new Alarm(() => document.hidden && session.sync());
    document.addEventListener("visibilitychange", this.tick);
  }

  tick = () => {
    clearTimeout(this.#timeout);
    const timers = timersOf(this.#session.view.rows);
    const ids = timers.map(({ id }) => id).sort().join();
    if (ids && ids !== this.#ids) setClock(this.#session).then(this.tick);
    this.#ids = ids;
    const standings = inOrder(timers, now());
    const phases = standings.map(({ phase }) => phase);
    this.#keepVigil(phases.some(({ kind }) => kind === "running" || kind === "ringing"));
    this.#alarm.follow(standings);
    refreshLive();
    const wait = Math.min(...phases.map((phase) => nextChange(phase, document.visibilityState)));
    if (wait < Infinity) this.#timeout = setTimeout(this.tick, Math.min(wait, LONGEST_WAIT));
  };

  /** @param {boolean} isNeeded */
  #keepVigil(isNeeded) {
    if (isNeeded === (this.#vigil !== undefined)) return;
    this.#vigil?.abort();
    this.#vigil = isNeeded ? new AbortController() : undefined;
    if (!this.#vigil) return releaseSound();
    const { signal } = this.#vigil;
    keepAwake(signal);
    // iOS locks the sound again after a call or a spell in the background.
    const unlock = () => unlockSound().then(refreshLive);
    for (const type of ["click", "keydown", "visibilitychange"]) {
      document.addEventListener(type, unlock, { signal, capture: true });
    }
    unlock();
  }
}
