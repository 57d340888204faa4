// Prices as people type them. All the work is on digits, so nothing is ever rounded.

import { limits } from "../../sync/protocol.js";
import { words } from "../../words.js";
import { decimalsOf } from "./currencies.js";

/** @typedef {{minor: number | null, error?: undefined} | {minor?: undefined, error: string}} Reading */

const text = words.prices;

/** What stands before the number, the number, and what stands after it. */
const PARTS = /^([^\d.,]*(?:\p{L}\.)?) ?([.,]?\d(?:[\d.,\x27 ]*\d)?)(?:[.,:] ?[-–—]+|[.,])?(\D*)$/u;
/** In thousands, or as in India: 1,29,999. */
const GROUPED = /^(?:\d*|[1-9]\d{0,2}([.,\x27 ])(?:\d{2,3}\1)*\d{3})$/;
const CENTS = /^(?:¢|c|ct|cents?|p|pence)$/;

/** With the digits and the marks of any script as those of ASCII.
 * @param {string} typed */
export const withLatinDigits = (typed) =>
  typed.replace(/\p{Nd}/gu, (digit) => {
    // Unicode keeps each script's digits in a run from zero to nine.
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return String((code - zero) % 10);
  }).replace(/[٫．。]/g, ".").replace(/[،，]/g, ",").replace(/[٬’]/g, "'");

/** `minor` is null if nothing is typed.
 * @param {string} typed @param {string} currency @param {string} [locale] The phone's by default.
 * @returns {Reading} */
export function readPrice(typed, currency, locale) {
  const plain = withLatinDigits(typed.normalize("NFKC")).replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ").trim();
  if (plain === "") return { minor: null };
  const decimals = decimalsOf(currency);
  const unreadable = { error: text.unreadable(typed, writePrice(129, currency, locale)) };
  // In France 1€29 is €1.29.
  const [, before, number, after] = plain.replace(/^(\d+) ?(\p{Sc}) ?(\d\d)$/u, "$2$1.$3")
    .match(PARTS) ?? [];
  if (!number) return unreadable;

  const isCents = decimals === 2 && !before && /^\d+$/.test(number) && CENTS.test(bare(after));
  const stranger = [before, after].map(bare).find((sign) => !isSignOf(sign, currency, locale));
  if (stranger && !isCents) {
    return /^\p{Sc}$/u.test(stranger) ? { error: text.otherCurrency(currency) } : unreadable;
  }
  const [whole, fraction] = split(number, decimals, locale);
  if (!GROUPED.test(whole)) return unreadable;
  if (/[1-9]/.test(fraction.slice(decimals))) return { error: text.tooExact(currency, decimals) };
  const cents = isCents ? "" : fraction.slice(0, decimals).padEnd(decimals, "0");
  const minor = Number(whole.replace(/\D/g, "") + cents);
  return minor > limits.minorUnits ? { error: text.tooLarge } : { minor };
}

/** A price as it stands in a field, which `readPrice` reads back.
 * @param {number} minor @param {string} currency @param {string} [locale] */
export function writePrice(minor, currency, locale) {
  const minimumFractionDigits = decimalsOf(currency);
  return new Intl.NumberFormat(locale, { minimumFractionDigits, useGrouping: false })
    .format(minor / 10 ** minimumFractionDigits);
}

/** The whole part and the decimals.
 * @param {string} number @param {number} decimals @param {string} [locale] */
function split(number, decimals, locale) {
  const [, whole, mark, fraction] = number.match(/^(.*)([.,])(\d+)$/) ?? [];
  if (!mark || whole.includes(mark)) return [number, ""];
  if (fraction.length !== 3 || !/^[1-9]\d{0,2}$/.test(whole)) return [whole, fraction];
  // Only "1,299" and "1.299" can be read in two ways. The currency and the phone decide.
  const marks = withLatinDigits(new Intl.NumberFormat(locale).format(11111.1)).replace(/1/g, "");
  const groups = decimals === 3 ? mark === marks[0] : decimals === 0 || mark !== marks.at(-1);
  return groups ? [number, ""] : [whole, fraction];
}

/** @param {string} sign */
const bare = (sign) => sign.normalize("NFKC").replace(/[.\s\p{Cf}]/gu, "").toLowerCase();

/** Whether it is nothing, the currency's code or symbol, or the start of a word of its name.
 * @param {string} sign @param {string} currency @param {string} [locale] */
function isSignOf(sign, currency, locale) {
  const displays = /** @type {const} */ (["code", "symbol", "narrowSymbol", "name"]);
  return displays.some((currencyDisplay) =>
    [locale, "en"].some((each) =>
      new Intl.NumberFormat(each, { style: "currency", currency, currencyDisplay }).formatToParts(2)
        .filter(({ type }) => type === "currency")
        .flatMap(({ value }) => [value, ...value.split(" ")])
        .some((name) => bare(name).startsWith(sign))
    )
  );
}
