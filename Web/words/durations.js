// Lengths of time, from whole seconds.

import { counted } from "./grammar.js";

/** Hours, minutes and seconds. @param {number} seconds */
const partsOf = (seconds) => [seconds / 3600, seconds / 60 % 60, seconds % 60].map(Math.floor);

/** "5:07", or "1:05:07". @param {number} seconds */
export function clockFace(seconds) {
  const [first, ...rest] = partsOf(seconds).slice(seconds < 3600 ? 1 : 0);
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** @param {number} seconds @param {(count: number, place: number) => string} write */
const spelled = (seconds, write) =>
  partsOf(seconds).flatMap((count, place) => count > 0 ? write(count, place) : []).join(" ") ||
  write(0, 2);

/** "1 hour 5 minutes". @param {number} seconds */
export const spokenDuration = (seconds) =>
  spelled(seconds, (count, place) => counted(count, ["hour", "minute", "second"][place]));

/** "1 h 5 min". @param {number} seconds */
export const shortDuration = (seconds) =>
  spelled(seconds, (count, place) => `${count} ${["h", "min", "sec"][place]}`);
