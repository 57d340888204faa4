import { announce } from "../../ui/announce.js";
import { create, h, render } from "../../ui/dom.js";
import { row } from "../../ui/row.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { swapMarks } from "../list/amount.js";
import { keepDraft } from "../list/draft.js";
import { pricing } from "./changes.js";
import { pricesOf } from "./estimate.js";
import { PriceField } from "./field.js";
import { group, pastPrice, priceChart, storesCompared } from "./history.js";

/** @import { Session } from "../../session.js" */
/** @import { Price, Store } from "../../sync/protocol.js" */
/** @import { Line } from "../list/lines.js" */

const text = words.prices;
const FIRST_SHOWN = 3;

/** @param {Session} session @param {Store} store @param {Line} line */
export function openPrices(session, store, line) {
  const sheet = new PriceSheet(session, store, line);
  openSheet({
    title: line.name,
    content: sheet.element,
    confirm: { label: words.save, look: "filled" },
    onConfirm: (value) => sheet.save(value("price")),
  });
  keepDraft(line.id);
}

/** A line's price, above what its item has cost before and elsewhere. */
class PriceSheet {
  #session;
  #store;
  #line;
  #field;
  #shown = FIRST_SHOWN;

  element = create("div", { class: "prices", oninput: () => this.#draw() });

  /** @param {Session} session @param {Store} store @param {Line} line */
  constructor(session, store, line) {
    this.#session = session;
    this.#store = store;
    this.#line = line;
    this.#field = new PriceField(session.view.rows, store, line);
    this.#draw();
  }

  /** Resolves with what is wrong, if anything. @param {string} typed */
  async save(typed) {
    const { intents, error } = this.#field.read(typed);
    if (intents.length === 0) return error;
    return await this.#session.submit(intents) ? undefined : words.notSaved;
  }

  #draw() {
    const { rows } = this.#session.view;
    const prices = pricesOf(rows, this.#line.item);
    const past = prices.filter(({ store }) => store === this.#store.id);
    const typed = this.element.querySelector("input")?.value;
    render(
      this.element,
      h(
        "div",
        { class: "price" },
        this.#field.view(text.priceFor(swapMarks(this.#line.amount))),
        h("p", { class: "unit-price", role: "status" }, this.#field.unitPrice(typed)),
      ),
      storesCompared(rows, this.#store, prices),
      past.length === 0 ? h("p", { class: "hint" }, text.none(this.#store.name)) : group(
        text.history(this.#store.name),
        [
          past.slice(0, this.#shown)
            .map((price) => pastPrice(rows, price, prices, () => this.#remove(price))),
          past.length > this.#shown && row({
            key: "all",
            title: text.showAll(past.length),
            action: { kind: "action", icon: "chevron", run: () => this.#showAll() },
          }),
        ],
        priceChart(rows, past, prices),
      ),
    );
  }

  #showAll() {
    this.#shown = Infinity;
    this.#draw();
  }

  /** Resolves with what is wrong, if anything. @param {Price} price */
  async #remove(price) {
    const session = this.#session;
    if (!await session.submit([pricing(session.view.rows, this.#store, [price.need], null)])) {
      return words.notSaved;
    }
    // It may have been the line's own.
    this.#field = new PriceField(session.view.rows, this.#store, this.#line);
    this.#draw();
    announce(text.removed);
  }
}
