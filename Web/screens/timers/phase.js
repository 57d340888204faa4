// Where a timer stands. It is all worked out from the row and the clock, so nothing can fall behind.

import { compare } from "../../sync/replica.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Timer } from "../recipes/rows.js" */

/** One that nobody has stopped by then falls silent. */
const RINGS_FOR = 15 * 60_000;

/**
 * Times are in milliseconds.
 * @typedef {object} Phase
 * @property {"running" | "paused" | "ringing" | "ended"} kind
 * @property {number} round From 1. A rest belongs to the round before it.
 * @property {"work" | "rest"} period
 * @property {number} length Of the period.
 * @property {number} left Of the period.
 * @property {number} over Since the last round ended.
 */

/** @param {Rows} rows */
export const timersOf = (rows) => rows.all("timer").filter(({ state }) => state === "set");

/** There is no rest after the last round. @param {Pick<Timer, "seconds" | "rest" | "rounds">} timer */
export const totalOf = ({ seconds, rest, rounds }) => (rounds * (seconds + rest) - rest) * 1000;

/** A phone whose clock is behind the starter's waits at the start.
 * @param {Timer} timer @param {number} now @returns {Phase} */
export function phaseOf(timer, now) {
  const elapsed = Math.max(0, (timer.pausedAt ?? now) - timer.startedAt);
  const [work, rest] = [timer.seconds * 1000, timer.rest * 1000];
  const over = elapsed - totalOf(timer);
  if (over >= 0) {
    const kind = over < RINGS_FOR && timer.pausedAt === null ? "ringing" : "ended";
    return { kind, round: timer.rounds, period: "work", length: work, left: 0, over };
  }
  const kind = timer.pausedAt === null ? "running" : "paused";
  const round = Math.floor(elapsed / (work + rest)) + 1;
  const into = elapsed % (work + rest);
  return into < work
    ? { kind, round, period: "work", length: work, left: work - into, over: 0 }
    : { kind, round, period: "rest", length: rest, left: work + rest - into, over: 0 };
}

/** @typedef {{timer: Timer, phase: Phase}} Standing */

const URGENCY = { ringing: 0, running: 1, paused: 1, ended: 2 };

/** Those that ring, then the shortest. A countdown or a pause moves none of them.
 * @param {Timer[]} timers @param {number} now @returns {Standing[]} */
export const inOrder = (timers, now) =>
  timers.map((timer) => ({ timer, phase: phaseOf(timer, now) })).sort((a, b) =>
    URGENCY[a.phase.kind] - URGENCY[b.phase.kind] || totalOf(a.timer) - totalOf(b.timer) ||
    compare(a.timer.id, b.timer.id)
  );

/** @param {Phase} phase */
export const isOver = ({ left }) => left === 0;

/** @param {Phase} phase */
export const secondsLeft = ({ left }) => Math.ceil(left / 1000);

/** @param {Phase} phase */
export const shareLeft = ({ left, length }) => left && left / length;

/** How long until something is to be shown or heard. Infinity if nothing ever will be.
 * @param {Phase} phase @param {"visible" | "hidden"} page */
export function nextChange({ kind, left, over }, page) {
  switch (kind) {
    case "running":
      return page === "hidden" ? left : left % 1000 || 1000;
    case "ringing":
      return 1000 - over % 1000;
    case "ended":
      return page === "hidden" ? Infinity : 60_000 - over % 60_000;
    case "paused":
      return Infinity;
  }
}

/** @param {Timer} timer @param {number} now @returns {Timer} */
export const paused = (timer, now) =>
  phaseOf(timer, now).kind === "running" ? { ...timer, pausedAt: now } : timer;

/** @param {Timer} timer @param {number} now @returns {Timer} */
export const resumed = (timer, now) => ({
  ...timer,
  startedAt: timer.startedAt + now - (timer.pausedAt ?? now),
  pausedAt: null,
});

/** Lengthens the present period, and its like in later rounds. One that is over gets just that much.
 * @param {Timer} timer @param {number} seconds @param {number} now @returns {Timer} */
export function lengthened(timer, seconds, now) {
  const { period, round, over } = phaseOf(timer, now);
  const field = period === "work" ? "seconds" : "rest";
  const startedAt = timer.startedAt + over - (round - 1) * seconds * 1000;
  return { ...timer, [field]: timer[field] + seconds, startedAt };
}

/** At the start of the next period. @param {Timer} timer @param {number} now @returns {Timer} */
export const skipped = (timer, now) => ({
  ...timer,
  startedAt: timer.startedAt - phaseOf(timer, now).left,
});

/** @param {Timer} timer @param {number} now @returns {Timer} */
export const restarted = (timer, now) => ({ ...timer, startedAt: now, pausedAt: null });
