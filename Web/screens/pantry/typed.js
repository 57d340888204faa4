// What people type into the pantry's forms, and what is wrong with it.

import { pantry } from "../../words/pantry.js";
import { joinAmount } from "../list/amount.js";
import { addDays } from "../plan/days.js";
import { parseCount } from "./quantities.js";

/** @import { Day } from "../plan/days.js" */
/** @import { Quantity } from "./rows.js" */

const text = pantry.errors;
const [YEARS_BACK, YEARS_ON] = [10, 50];
/** Those that can be typed for anything that converts to them. */
export const COMMON_UNITS = ["g", "kg", "oz", "lb", "ml", "l", "cup", "tbsp", "tsp"];

/** A dash and a space are a bullet. @param {string} typed */
export const isNegative = (typed) => /(^|\s)[-−–][.,]?\p{N}/u.test(typed);

/** The phone's digits and decimal mark, as the server reads them. @param {string} typed */
const normalised = (typed) => joinAmount({ quantity: typed, unit: "" });

/** It may be "0". @param {string} typed @returns {{count: string} | {error: string}} */
export function readCount(typed) {
  if (/^[-−–]/.test(typed)) return { error: text.negative };
  const latin = normalised(typed);
  // "1,500" is fifteen hundred where that is how thousands are written.
  const plain = /^[1-9]\d{0,2}(,\d{3})+$/.test(latin) ? latin.replaceAll(",", "") : latin;
  const count = /^0+([.,]0*)?$/.test(plain) ? "0" : parseCount(plain);
  return count ? { count } : { error: text.noNumber };
}

/** `quantity` is only a prediction, and is missing where the unit is for the server to read.
 * @param {string} typed @returns {{minimum: string, quantity?: Quantity} | {error: string}} */
export function readMinimum(typed) {
  if (typed === "") return { minimum: "" };
  const [, number, unit] = typed.match(/^(\P{L}*)(.*)$/su) ?? [];
  const read = readCount(number.replace(/×\s*\S*\s*$/, "").trim());
  if ("error" in read) return read;
  if (read.count === "0") return { minimum: "" };
  const isPlain = unit === "" || COMMON_UNITS.includes(unit.toLowerCase()) && !number.includes("×");
  const quantity = { count: read.count, unit: unit.toLowerCase() || null };
  return { minimum: normalised(typed), ...isPlain && { quantity } };
}

/** @param {string} typed A date field's value, which is empty for 30 February. @param {Day} now */
export function dateError(typed, now) {
  const [, year] = typed.match(/^(\d{4,6})-\d\d-\d\d$/) ?? [];
  if (!year) return text.noDate;
  const [first, last] = [-YEARS_BACK, YEARS_ON].map((years) => Number(now.slice(0, 4)) + years);
  if (Number(year) < first || Number(year) > last) return text.farDate(first, last);
  return Number.isNaN(Date.parse(typed)) || addDays(typed, 0) !== typed ? text.noDate : undefined;
}
