// Days and expiries in words.

import { pantry as text } from "../../words/pantry.js";
import { daysBetween } from "../plan/days.js";

/** @import { Day } from "../plan/days.js" */
/** @import { Batch } from "./rows.js" */
/** @import { Stock } from "./stock.js" */

/** @type {Record<"weekday" | "date" | "year", Intl.DateTimeFormatOptions>} */
const STYLES = {
  weekday: { weekday: "long" },
  date: { day: "numeric", month: "long" },
  year: { day: "numeric", month: "long", year: "numeric" },
};

/** Making one for each of a thousand rows would take longer than drawing them.
 * @type {Partial<Record<keyof typeof STYLES, Intl.DateTimeFormat>>} */
const formats = {};

/** @param {Day} day @param {keyof typeof STYLES} style */
const formatted = (day, style) =>
  (formats[style] ??= new Intl.DateTimeFormat(undefined, { ...STYLES[style], timeZone: "UTC" }))
    .format(new Date(day));

/** With its year only if that could be mistaken. @param {Day} day @param {Day} now */
const dateOf = (day, now) =>
  formatted(day, Math.abs(daysBetween(now, day)) < 180 ? "date" : "year");

/** "yesterday", "Saturday" or "19 February". @param {Day} day @param {Day} now */
export function pastDay(day, now) {
  const ago = daysBetween(day, now);
  return text.days[ago] ?? (ago > 0 && ago < 7 ? formatted(day, "weekday") : dateOf(day, now));
}

/** An estimate never names a date. @param {Pick<Batch, "expires" | "basis">} batch @param {Day} now */
export function expiryOf({ expires, basis }, now) {
  if (!expires) return undefined;
  const days = daysBetween(now, expires);
  return basis === "set" ? text.expiry.set(days, dateOf(expires, now)) : text.expiry.estimate(days);
}

/** That of the first batch to go, unless that would condemn fresh ones with it.
 * @param {Stock} stock @param {Day} now */
export function stockExpiry(stock, now) {
  /** @param {{expires: Day | null}} food */
  const isPast = ({ expires }) => expires !== null && expires < now;
  const isMixed = isPast(stock) && !stock.batches.every(isPast);
  return isMixed ? text.expiry.partly[stock.basis] : expiryOf(stock, now);
}
