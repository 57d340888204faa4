// English counts, lists and times, for the other files of the catalogue.

// Formats are slow to make, and a list's first paint seldom needs these.
/** @type {Intl.NumberFormat | undefined} */
let thousands;
/** @type {Intl.ListFormat | undefined} */
let lists;

/** @param {number} count */
export const numeral = (count) =>
  count < 1000 ? String(count) : (thousands ??= new Intl.NumberFormat("en")).format(count);

/** @param {string[]} names */
export const listed = (names) =>
  names.length === 1 ? names[0] : (lists ??= new Intl.ListFormat("en")).format(names);

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;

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
