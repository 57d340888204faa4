import { textField } from "../../ui/field.js";
import { words } from "../../words.js";
import { idsOf } from "../list/lines.js";
import { pricing } from "./changes.js";
import { costOf, measureOf, pricesOf } from "./estimate.js";
import { currencyOf, formatMoney } from "./money.js";
import { readPrice, writePrice } from "./typed.js";
import { unitPriceText } from "./units.js";

/** @import { Intent } from "../../features.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Line } from "../list/lines.js" */

/** A line's price in a form. It holds the line's own price; an estimate is only its placeholder. */
export class PriceField {
  #rows;
  #store;
  #line;
  #own;

  /** @param {Rows} rows @param {Store} store @param {Line} line */
  constructor(rows, store, line) {
    this.#rows = rows;
    this.#store = store;
    this.#line = line;
    this.#own =
      pricesOf(rows, line.item).find((price) =>
        price.store === store.id && idsOf(line).includes(price.need) &&
        (price.amount ?? "") === line.amount
      )?.minor ?? null;
  }

  /** @param {string} label */
  view(label) {
    const estimate = this.#own === null ? costOf(this.#rows, this.#store, this.#line) : undefined;
    const currency = currencyOf(this.#rows);
    return textField(label, {
      name: "price",
      inputmode: "decimal",
      value: this.#own === null ? "" : writePrice(this.#own, currency),
      placeholder: estimate === undefined
        ? currency
        : words.prices.about(formatMoney(this.#rows, estimate)),
    });
  }

  /** That of the price in the field, or else of the estimate.
   * @param {string | undefined} typed */
  unitPrice(typed) {
    const [rows, line] = [this.#rows, this.#line];
    const { minor } = typed
      ? readPrice(typed, currencyOf(rows))
      : { minor: this.#own ?? costOf(rows, this.#store, line) };
    if (typeof minor !== "number") return undefined;
    return unitPriceText(
      rows,
      { minor, ...measureOf(rows, line.needs) },
      pricesOf(rows, line.item),
    );
  }

  /** @param {string} typed
   * @param {boolean} [isForNewAmount] The price is then set again, even if it is the same.
   * @returns {{intents: Intent[], error?: string}} */
  read(typed, isForNewAmount = false) {
    const { minor, error } = readPrice(typed, currencyOf(this.#rows));
    if (error !== undefined) return { intents: [], error };
    const isSame = minor === this.#own && !(isForNewAmount && minor !== null);
    return { intents: isSame ? [] : [pricing(this.#rows, this.#store, idsOf(this.#line), minor)] };
  }
}
