// A timer's state in words.

import { clockFace } from "../../words/durations.js";
import { timerWords as text } from "../../words/timers.js";
import { secondsLeft } from "./phase.js";

/** @import { Timer } from "../recipes/rows.js" */
/** @import { Phase } from "./phase.js" */

/** "Round 2 of 4 · Rest", for one that has rounds left. @param {Timer} timer @param {Phase} phase */
export const roundOf = ({ rounds }, { round, period, left }) =>
  rounds > 1 && left > 0 ? text.round(round, rounds, text.periods[period]) : undefined;

/** @param {Phase} phase @param {(seconds: number) => string} running */
export function countdownOf(phase, running = clockFace) {
  switch (phase.kind) {
    case "running":
      return running(secondsLeft(phase));
    case "paused":
      return text.pausedAt(secondsLeft(phase));
    case "ringing":
      return text.timeIsUp;
    case "ended":
      return text.ended(phase.over);
  }
}

/** For a screen reader. @param {Timer} timer @param {Phase} phase */
export const summaryOf = (timer, phase) =>
  [timer.name, roundOf(timer, phase), countdownOf(phase, text.spokenLeft)].filter(Boolean).join(
    ", ",
  );
