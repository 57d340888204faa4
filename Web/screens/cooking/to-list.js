import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { fieldError } from "../../ui/field.js";
import { openPanel } from "../../ui/panel.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { cooking } from "../../words/cooking.js";
import { survivorOf } from "../items/known.js";
import { fold } from "../items/names.js";
import { notesAtHand } from "../kitchen/at-hand.js";
import { isWater } from "../kitchen/wants.js";
import { nameOf } from "./commands.js";
import { ingredientRow } from "./ingredient.js";
import { addIngredients, isStillToGet, needsOf, takeOffList } from "./needs.js";
import { byItem } from "./outline.js";
import { Progress } from "./progress.js";
import { StoreChoice } from "./store-choice.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Group } from "./outline.js" */

/** An item, and those of its lines that adding it would put on the list.
 * @typedef {Group & {note: string, isPicked: boolean}} Offer */

const text = cooking.toList;

/** Asks which ingredients to put on which store's list, at the scale being cooked.
 * @param {Session} session @param {Recipe} recipe */
export function openToList(session, recipe) {
  new ToList(new Progress(session, recipe));
}

class ToList {
  #opened;
  #session;
  #panel;
  /** What was picked or left out by hand, by item. @type {Map<string, boolean>} */
  #picks = new Map();
  #stores;
  /** @type {{kind: "picking", error?: string} | {kind: "adding"}} */
  #state = { kind: "picking" };

  /** @param {Progress} opened */
  constructor(opened) {
    this.#opened = opened;
    this.#session = opened.session;
    this.#stores = new StoreChoice(opened.session);
    this.#panel = openPanel({
      title: text.title,
      closeLabel: words.cancel,
      height: "full",
      head: () => this.#stores.chips(),
      body: () => this.#body(this.#opened.latest),
    });
  }

  /** @param {Progress} progress @returns {Offer[]} */
  #offers(progress) {
    const { recipe, outline, isDone } = progress;
    const atHand = notesAtHand(progress);
    const { rows } = this.#session.view;
    const listed = new Set(
      needsOf(rows, recipe.id).flatMap(({ item, text }) => [
        fold(text),
        item && (survivorOf(rows, item)?.id ?? item),
      ]),
    );
    const named = outline.ingredients.filter(({ name }) => name);
    return byItem(rows, named).map(({ key, name, lines }) => {
      const isListed = listed.has(key) || lines.some((line) => listed.has(fold(line.name ?? "")));
      const left = lines.filter((line) => !isDone(line));
      const isPicked = this.#picks.get(key) ??
        (left.length > 0 && !isListed && !isWater(name) && !atHand.get(key)?.isSure);
      const note = [isListed && text.listed, atHand.get(key)?.note].filter(Boolean).join(" · ");
      return { key, name, lines: left.length > 0 ? left : lines, note, isPicked };
    });
  }

  /** @param {Progress} progress */
  #body(progress) {
    const offers = this.#offers(progress);
    const isAll = offers.every(({ isPicked }) => isPicked);
    const rows = offers.map((offer) =>
      ingredientRow({
        ...offer,
        amount: progress.measures.asWritten.totalOf(offer.lines),
        checked: offer.isPicked,
        onToggle: () => this.#pick([offer], !offer.isPicked),
      })
    );
    return [
      offers.length === 0 ? emptyState({ icon: "basket", title: text.nothing }) : h(
        "div",
        { class: "picking amounts" },
        h("p", { class: "summary" }, progress.measures.summary),
        button({ label: isAll ? text.none : text.all, look: "plain" }, {
          onclick: () => this.#pick(offers, !isAll),
        }),
        section({ key: "offers", rows }),
      ),
      this.#foot(progress, offers.filter(({ isPicked }) => isPicked)),
    ];
  }

  /** @param {Progress} progress @param {Offer[]} picked */
  #foot(progress, picked) {
    const { recipe } = progress;
    const { store } = this.#stores;
    const takeOff = () => {
      this.#panel.close();
      takeOffList(this.#session, { id: recipe.id, title: nameOf(recipe) });
    };
    return h(
      "div",
      { class: "sheet-foot picked" },
      this.#state.kind === "picking" && fieldError(this.#state.error),
      needsOf(this.#session.view.rows, recipe.id).some(isStillToGet) &&
        button({ label: text.takeOff, look: "tinted" }, { onclick: takeOff }),
      store && button({ label: text.add(picked.length, store.name), look: "filled" }, {
        "aria-disabled": String(picked.length === 0),
        onclick: () => picked.length > 0 && this.#add(progress, picked, store),
      }),
    );
  }

  /** @param {Offer[]} offers @param {boolean} isPicked */
  #pick(offers, isPicked) {
    for (const { key } of offers) this.#picks.set(key, isPicked);
    this.#session.draw();
  }

  /** @param {Progress} progress @param {Offer[]} picked @param {Store} store */
  async #add(progress, picked, store) {
    if (this.#state.kind === "adding") return;
    this.#state = { kind: "adding" };
    const lines = picked.flatMap(({ lines }) => lines);
    const needs = await addIngredients(progress, lines, store);
    if (typeof needs === "string") {
      this.#state = { kind: "picking", error: needs };
      return this.#session.draw();
    }
    this.#panel.close();
    const added = text.added(picked.length, store.name);
    this.#session.offerUndo(added, { kind: "remove", args: { needs } });
  }
}
