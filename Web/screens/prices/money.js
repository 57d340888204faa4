// Money is whole minor units of the household's currency, written as the phone writes numbers.

import { Preference } from "../../ui/preference.js";
import { currencyIn, decimalsOf } from "./currencies.js";

/** @import { Rows } from "../../sync/replica.js" */

/** @type {string | undefined} */
let proposed;

/** The household's, or that of the phone's region until there is one.
 * @param {Rows} rows */
export const currencyOf = (rows) =>
  rows.get("preference", "currency")?.value ?? (proposed ??= currencyIn(phoneRegion()));

function phoneRegion() {
  // Only the language that the user chose keeps a region for which the browser has no translation.
  return navigator.language.match(/-([A-Z]{2})\b/)?.[1] ??
    new Intl.Locale(new Intl.NumberFormat().resolvedOptions().locale).maximize().region ?? "US";
}

/** Making a format takes far longer than using it. @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** How 7.77 is written, by language and currency. A page's first format takes longer than drawing the
 * list, so prices too small to have their digits grouped are written after this sample.
 * @type {Preference<Record<string, string>>} */
const samples = new Preference("money", {});
const UNGROUPED_BELOW = 1000;

/** @param {string} currency */
function formatOf(currency) {
  let format = formats.get(currency);
  if (!format) {
    const minimumFractionDigits = decimalsOf(currency);
    format = new Intl.NumberFormat([], { style: "currency", currency, minimumFractionDigits });
    formats.set(currency, format);
  }
  return format;
}

/** @param {Rows} rows @param {number} minor */
export function formatMoney(rows, minor) {
  const currency = currencyOf(rows);
  const decimals = decimalsOf(currency);
  const major = minor / 10 ** decimals;
  const key = `${navigator.language} ${currency}`;
  if (!samples.value[key]) {
    samples.value = { [key]: formatOf(currency).format(Number(`7.${"7".repeat(decimals)}`)) };
  }
  const sample = samples.value[key];
  const fitsSample = Number.isInteger(minor) && major < UNGROUPED_BELOW && sample.includes("7");
  if (!fitsSample) return formatOf(currency).format(major);
  const parts = major.toFixed(decimals).split(".");
  return sample.replace(/7+/g, () => parts.shift() ?? "");
}

/** For a unit price, which may be a fraction of a cent and must not show as nothing.
 * @param {Rows} rows @param {number} minor */
export function formatFineMoney(rows, minor) {
  if (minor >= 10 || Number.isInteger(minor)) return formatMoney(rows, minor);
  const currency = currencyOf(rows);
  return new Intl.NumberFormat([], { style: "currency", currency, maximumSignificantDigits: 2 })
    .format(minor / 10 ** decimalsOf(currency));
}
