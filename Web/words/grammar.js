// English counts, lists and times, for the other files of the catalogue.

export const numbers = new Intl.NumberFormat("en");

/** It is slow to make, and a list's first paint seldom needs it. @type {Intl.ListFormat | undefined} */
let lists;

/** @param {string[]} names */
export const listed = (names) =>
  names.length === 1 ? names[0] : (lists ??= new Intl.ListFormat("en")).format(names);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${numbers.format(count)} ${noun}${count === 1 ? "" : "s"}`;

const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** @param {number} milliseconds Negative if a clock has been set back. */
export function ago(milliseconds) {
  if (milliseconds < MINUTE) return "just now";
  if (milliseconds < HOUR) return `${Math.floor(milliseconds / MINUTE)} min ago`;
  if (milliseconds < DAY) return `${counted(Math.floor(milliseconds / HOUR), "hour")} ago`;
  return `${counted(Math.floor(milliseconds / DAY), "day")} ago`;
}
