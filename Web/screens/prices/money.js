// Money is whole minor units of the household's currency, written as the phone writes numbers.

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
  return formatOf(currency).format(minor / 10 ** decimalsOf(currency));
}

/** For a unit price, which may be a fraction of a cent and must not show as nothing.
 * @param {Rows} rows @param {number} minor */
export function formatFineMoney(rows, minor) {
  if (minor >= 10 || Number.isInteger(minor)) return formatMoney(rows, minor);
  const currency = currencyOf(rows);
  return new Intl.NumberFormat([], { style: "currency", currency, maximumSignificantDigits: 2 })
    .format(minor / 10 ** decimalsOf(currency));
}
