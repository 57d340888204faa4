// Dates on the calendar, which no time zone or change of the clocks moves.

/** As "2027-02-10", so days compare as text. @typedef {string} Day */

const DAY_MS = 86_400_000;

/** @param {number} utc */
const dayOf = (utc) => new Date(utc).toISOString().slice(0, 10);

/** The day that it is where this device is. @param {number} [instant] @returns {Day} */
export const today = (instant = Date.now()) =>
  dayOf(instant - new Date(instant).getTimezoneOffset() * 60_000);

/** @param {Day} day @param {number} days @returns {Day} */
export const addDays = (day, days) => dayOf(Date.parse(day) + days * DAY_MS);

/** Negative if `to` is the earlier. @param {Day} from @param {Day} to */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** In the device's language. @param {Day} day @param {Intl.DateTimeFormatOptions} options */
export const showDay = (day, options) =>
  new Date(day).toLocaleDateString(undefined, { ...options, timeZone: "UTC" });
