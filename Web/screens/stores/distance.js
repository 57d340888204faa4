/** @import { Store } from "../../sync/protocol.js" */
/** @typedef {NonNullable<Store["location"]>} Point */

const EARTH_METRES = 6_371_000;
const METRES_IN_MILE = 1609.344;

/** Along a great circle, by the haversine formula. @param {Point} a @param {Point} b */
function metresBetween(a, b) {
  const radians = Math.PI / 180;
  /** @param {number} degrees */
  const haversine = (degrees) => Math.sin(degrees * radians / 2) ** 2;
  const share = haversine(b.latitude - a.latitude) + haversine(b.longitude - a.longitude) *
      Math.cos(a.latitude * radians) * Math.cos(b.latitude * radians);
  return 2 * EARTH_METRES * Math.asin(Math.sqrt(Math.min(1, share)));
}

/** Of the stores that have a location. @param {Store[]} stores @param {Point} here */
export const nearestOf = (stores, here) =>
  stores.flatMap((store) =>
    store.location ? { store, metres: metresBetween(here, store.location) } : []
  ).sort((a, b) => a.metres - b.metres).at(0);

/** In the unit of the road signs where the phone is from.
 * @param {number} metres @param {string} locale */
export function formatDistance(metres, locale = navigator.language) {
  const [unit, size] = /-(US|GB)\b/.test(locale) ? ["mile", METRES_IN_MILE] : ["kilometer", 1000];
  return (metres / size).toLocaleString(locale, { style: "unit", unit, maximumFractionDigits: 1 });
}
