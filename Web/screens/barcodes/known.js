/** @import { Rows } from "../../sync/replica.js" */
/** @import { Barcode } from "./changes.js" */

/** @typedef {Pick<Barcode, "name" | "amount">} Product */

/** @param {Rows} rows @param {string} code */
export function productOf(rows, code) {
  const barcode = rows.get("barcode", code);
  return barcode?.state === "named" ? barcode : undefined;
}

/** @param {Rows} rows */
export const namedCodes = (rows) =>
  [...rows.table("barcode").values()].filter(({ state }) => state === "named");

/** @param {Rows} rows */
export const looksUp = (rows) => rows.get("preference", "barcodeLookup")?.value === "on";

/** A name without a pack size is read like anything typed, since it may hold one.
 * @param {Product} product @returns {import("../list/shown.js").NewItem} */
export const asItem = ({ name, amount }) =>
  amount ? { text: name, amount, asTyped: true } : { text: name };
