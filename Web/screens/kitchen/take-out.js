import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { textField } from "../../ui/field.js";
import { openMenu } from "../../ui/menu.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { openSheet } from "../../ui/sheet.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { kitchen } from "../../words/kitchen.js";
import { withGlyphs } from "../cooking/glyphs.js";
import { ingredientRow } from "../cooking/ingredient.js";
import { parseCount, showQuantity, showSum } from "../pantry/quantities.js";
import { amountOf, draw } from "../pantry/stock.js";
import { takeOut } from "../pantry/taking.js";
import { plural } from "../recipes/measures.js";
import { shows } from "../settings/choices.js";
import { after, usesOf } from "./uses.js";

/** @import { Session } from "../../session.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Quantity } from "../pantry/rows.js" */
/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Use } from "./uses.js" */

/** @typedef {{kind: "asCooked" | "leave" | "usedUp"} | {kind: "amount", quantity: Quantity}} Answer */

const text = kitchen.takeOut;

/** Offers to take a recipe's ingredients out of the pantry, if any are in it.
 * @param {Session} session @param {Recipe} recipe @param {string} scale
 * @returns {{close: () => void} | undefined} */
export function offerTakeOut(session, recipe, scale) {
  const uses = () => usesOf(session.view.rows, recipe, scale);
  if (shows("pantry") && uses().length > 0) return new TakeOutSheet(session, uses).panel;
}

class TakeOutSheet {
  #session;
  /** By item. @type {Map<string, Answer>} */
  #answers = new Map();
  /** @type {"asking" | "saving"} */
  #state = "asking";

  /** @param {Session} session @param {() => Use[]} uses */
  constructor(session, uses) {
    this.#session = session;
    this.panel = openPanel({
      title: text.title,
      closeLabel: text.skip,
      height: "full",
      body: () => this.#body(uses()),
    });
  }

  /** @param {Use} use @returns {Answer} */
  #answerTo({ want, draws }) {
    return this.#answers.get(want.key) ?? { kind: draws.length > 0 ? "asCooked" : "leave" };
  }

  /** @param {Use} use @param {Answer} answer */
  #answer({ want }, answer) {
    this.#answers.set(want.key, answer);
    this.#session.draw();
  }

  /** @param {Use[]} uses */
  #body(uses) {
    const known = uses.filter(({ draws }) => draws.length > 0).map((use) => this.#knownRow(use));
    const asked = uses.filter(({ draws }) => draws.length === 0).map((use) => this.#askedRow(use));
    const taken = uses.filter((use) => this.#answerTo(use).kind !== "leave");
    return [
      h(
        "div",
        { class: "picking amounts kitchen" },
        known.length > 0 && section({ key: "known", title: text.known, rows: known }),
        asked.length > 0 && section({ key: "asked", title: text.asked, rows: asked }),
      ),
      h(
        "div",
        { class: "sheet-foot picked" },
        button({ label: text.confirm(taken.length), look: "filled" }, {
          onclick: () => this.#confirm(taken),
        }),
      ),
    ];
  }

  /** @param {Use} use */
  #knownRow(use) {
    const { want, stock, quantities, unconverted, draws } = use;
    const checked = this.#answerTo(use).kind === "asCooked";
    const rest = after(stock.batches, draws);
    const outcome = rest.length > 0 ? text.leaves(amountOf(rest)) : text.leavesNone;
    return ingredientRow({
      key: want.key,
      name: want.name,
      amount: showSum(quantities),
      note: [
        checked ? outcome : kitchen.inStock(stock.amount),
        unconverted.length > 0 && text.without(showSum(unconverted)),
      ].filter(Boolean).join(" · "),
      checked,
      onToggle: () => this.#answer(use, { kind: checked ? "leave" : "asCooked" }),
    });
  }

  /** @param {Use} use */
  #askedRow(use) {
    const { want, stock, unconverted } = use;
    const answer = this.#answerTo(use);
    const cooked = showSum(unconverted) || want.unread;
    /** @param {Event} [event] */
    const run = (event) => event && openMenu(event, want.name, [this.#choices(use)]);
    return row({
      key: want.key,
      title: want.name,
      note: withGlyphs(
        [cooked && text.cooked(cooked), kitchen.inStock(stock.amount)].filter(Boolean).join(" · "),
      ),
      detail: answer.kind === "amount"
        ? withGlyphs(showQuantity(answer.quantity))
        : text.answers[answer.kind === "usedUp" ? "usedUp" : "leave"],
      action: { kind: "action", icon: "scales", run },
    });
  }

  /** @param {Use} use @returns {MenuItem[]} */
  #choices(use) {
    const { batches } = use.stock;
    const sized = batches.find(({ quantity }) => quantity)?.quantity;
    /** @param {Answer["kind"]} kind @param {string} label @param {() => void} run @returns {MenuItem} */
    const choice = (kind, label, run) => (
      { kind: "choice", chosen: this.#answerTo(use).kind === kind, label, run }
    );
    const usedUp = batches.length > 1 ? text.oldestUsedUp : text.answers.usedUp;
    return [
      choice("leave", text.leave, () => this.#answer(use, { kind: "leave" })),
      choice("usedUp", usedUp, () => this.#answer(use, { kind: "usedUp" })),
      ...sized ? [choice("amount", text.amount, () => this.#askAmount(use, sized))] : [],
    ];
  }

  /** @param {Use} use @param {Quantity} sized Gives the unit. */
  #askAmount(use, sized) {
    const label = text.howMuch(sized.unit && plural(sized.unit));
    openSheet({
      title: use.want.name,
      content: textField(label, { name: "count", inputmode: "decimal", autofocus: true }),
      confirm: { label: words.done, look: "filled" },
      onConfirm: (value) => {
        const count = parseCount(value("count"));
        if (count) this.#answer(use, { kind: "amount", quantity: { ...sized, count } });
        return Promise.resolve(count ? undefined : text.notAnAmount);
      },
    });
  }

  /** @param {Use[]} taken */
  async #confirm(taken) {
    if (taken.length === 0) return this.panel.close();
    if (this.#state === "saving") return;
    this.#state = "saving";
    const draws = taken.flatMap((use) => {
      const answer = this.#answerTo(use);
      if (answer.kind === "amount") return draw(use.stock.batches, answer.quantity) ?? [];
      return answer.kind === "asCooked" ? use.draws : [];
    });
    const finished = taken.filter((use) => this.#answerTo(use).kind === "usedUp")
      .map(({ stock }) => stock.batches[0]);
    const undo = await takeOut(this.#session, draws, finished);
    this.#state = "asking";
    if (!undo) return;
    this.panel.close();
    showToast(text.took(taken.length), {
      label: words.undo,
      run: () => this.#session.submit(undo),
    });
  }
}
