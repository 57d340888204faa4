// Predictions of the barcodes' changes. Tests/Cases/changes.json holds them to the server's results.

/** @import { Rows } from "../../sync/replica.js" */

/** What the household calls a product. Its id is the code, as 13 digits.
 * @typedef {{type: "barcode", id: string, name: string, amount: string | null,
 *   state: "named" | "removed"}} Barcode */

export const barcodeReducers = {
  /** @param {Rows} rows @param {{code: string, name: string, amount?: string | null}} args */
  nameBarcode(rows, { code, name, amount }) {
    rows.put({ type: "barcode", id: code, name, amount: amount || null, state: "named" });
  },

  /** @param {Rows} rows @param {{code: string}} args */
  forgetBarcode(rows, { code }) {
    const barcode = rows.get("barcode", code);
    if (barcode) rows.put({ ...barcode, state: "removed" });
  },

  /** @param {Rows} rows @param {{on: boolean}} args */
  setBarcodeLookup(rows, { on }) {
    rows.put({ type: "preference", id: "barcodeLookup", value: on ? "on" : "off" });
  },
};
