import { limits } from "../../sync/protocol.js";
import { create, h } from "../../ui/dom.js";
import { lengthError } from "../../ui/field.js";
import { words } from "../../words.js";
import { readPrice } from "../prices/typed.js";
import { shows } from "../settings/choices.js";
import { amountError, joinAmount, unitList } from "./amount.js";

/** @import { Props } from "../../ui/dom.js" */

const NAMES = /** @type {const} */ (["quantity", "unit", "price", "note"]);
const UNITS = "add-units";

/** @typedef {typeof NAMES[number]} Name */
/** @typedef {Record<Name, string>} Typed */
/** @typedef {{error: string, field: HTMLElement}} Fault */

/** The add bar's other fields. One that holds text is never hidden. */
export class Details {
  #fields;
  /** @type {"open" | "closed"} */
  #state = "closed";

  /** @param {Partial<Typed>} draft @param {() => void} oninput */
  constructor(draft, oninput) {
    /** @param {string} label @param {Props} [props] */
    const field = (label, props) =>
      create("input", {
        type: "text",
        "aria-label": label,
        placeholder: label,
        autocomplete: "off",
        oninput,
        ...props,
      });
    this.#fields = {
      quantity: field(words.amount.quantity, { inputmode: "decimal" }),
      unit: field(words.amount.unit, { list: UNITS, autocapitalize: "none" }),
      price: field(words.prices.price, { inputmode: "decimal" }),
      note: field(words.add.note),
    };
    this.putBack(draft);
  }

  get isOpen() {
    return this.#state === "open";
  }

  get isEmpty() {
    return !Object.values(this.typed).some(Boolean);
  }

  get label() {
    return this.#shown.length > 1 ? words.add.details : words.add.note;
  }

  get typed() {
    const entries = NAMES.map((name) => [name, this.#fields[name].value.trim()]);
    return /** @type {Typed} */ (Object.fromEntries(entries));
  }

  get #shown() {
    const { quantity, unit, price, note } = this.#fields;
    return [
      ...(shows("amounts") || quantity.value || unit.value ? [quantity, unit] : []),
      ...(shows("prices") || price.value ? [price] : []),
      note,
    ];
  }

  /** The note comes last, and goes where the chips were. */
  view() {
    const numbers = this.#shown.slice(0, -1);
    return {
      numbers: numbers.length > 0 && h("div", { class: "numbers" }, numbers, unitList(UNITS)),
      note: this.#fields.note,
    };
  }

  toggle() {
    this.#state = this.isOpen && this.isEmpty ? "closed" : "open";
  }

  focus() {
    this.#shown[0].focus();
  }

  clear() {
    for (const name of NAMES) this.#fields[name].value = "";
    this.#state = "closed";
  }

  /** In front of whatever has been typed since. @param {Partial<Typed>} typed */
  putBack(typed) {
    for (const name of NAMES) {
      const field = this.#fields[name];
      field.value = [typed[name], field.value].filter(Boolean).join("; ");
    }
    if (!this.isEmpty) this.#state = "open";
  }

  /** @param {number} items How many are being added. @param {string} currency
   * @returns {Fault | {amount?: string, price?: number, note: string}} */
  read(items, currency) {
    const { typed } = this;
    const amount = joinAmount(typed);
    const price = readPrice(typed.price, currency);
    const onlyOne = items > 1 ? words.add.onlyForOne : undefined;
    const errors = {
      quantity: amount && (onlyOne ?? amountError(typed)),
      unit: lengthError(amount, limits.textCharacters),
      price: typed.price && (onlyOne ?? price.error),
      note: lengthError(typed.note, limits.textCharacters),
    };
    for (const name of NAMES) {
      const error = errors[name];
      if (error) return { error, field: this.#fields[name] };
    }
    return { amount: amount || undefined, price: price.minor ?? undefined, note: typed.note };
  }
}
