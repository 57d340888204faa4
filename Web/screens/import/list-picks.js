import { limits } from "../../sync/protocol.js";
import { button } from "../../ui/button.js";
import { h, memo } from "../../ui/dom.js";
import { fieldError, lengthError } from "../../ui/field.js";
import { notice } from "../../ui/notice.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { cooking } from "../../words/cooking.js";
import { importing } from "../../words/import.js";
import { keyOf } from "../items/names.js";
import { openNeeds } from "../list/changes.js";
import { openStores } from "../stores/changes.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { ListedItem, ReadList } from "./server.js" */

/** @typedef {{item: ListedItem, store: Store, fits: boolean, isPicked: boolean}} Offer */

const text = importing.list;

/** What was read in a list, to pick from. An item that names one of the household's stores goes
 * there, and the others to the store on show. */
export class ListPicks {
  #session;
  #store;
  #warnings;
  #onAdded;
  #panel;
  /** @type {Offer[]} */
  #offers;
  /** @type {{kind: "picking", error?: string} | {kind: "adding"}} */
  #state = { kind: "picking" };

  /** @param {Session} session @param {Store} store @param {ReadList} list
   * @param {() => void} [onAdded] */
  constructor(session, store, { items, warnings }, onAdded) {
    this.#session = session;
    this.#store = store;
    this.#warnings = warnings;
    this.#onAdded = onAdded;
    const stores = new Map(openStores(session.view.rows).map((each) => [keyOf(each.name), each]));
    this.#offers = items.map((item) => {
      const fits = ![item.text, item.note ?? ""]
        .some((each) => lengthError(each, limits.textCharacters));
      const named = item.store ? stores.get(keyOf(item.store)) : undefined;
      return { item, store: named ?? store, fits, isPicked: fits && !item.checked };
    });
    this.#panel = openPanel({
      title: text.pick,
      closeLabel: words.cancel,
      height: "full",
      body: () => this.#body(),
    });
  }

  #body() {
    const offers = this.#offers;
    const picked = offers.filter(({ isPicked }) => isPicked);
    const isAll = offers.every(({ fits, isPicked }) => isPicked || !fits);
    const rows = offers.map((offer, index) =>
      memo(`offer/${index}`, [offer.isPicked], () => this.#row(offer, `offer/${index}`))
    );
    return [
      this.#warnings.length > 0 &&
      notice({ title: importing.preview.warnings, items: this.#warnings }),
      h(
        "div",
        { class: "picking amounts" },
        h("p", { class: "summary" }, text.found(offers.length)),
        button({ label: isAll ? cooking.toList.none : cooking.toList.all, look: "plain" }, {
          onclick: () => this.#pick(offers, !isAll),
        }),
        section({ key: "offers", rows }),
      ),
      h(
        "div",
        { class: "sheet-foot picked" },
        this.#state.kind === "picking" && fieldError(this.#state.error),
        button({ label: text.add(picked.length), look: "filled" }, {
          "aria-disabled": String(picked.length === 0),
          onclick: () => picked.length > 0 && this.#add(picked),
        }),
      ),
    ];
  }

  /** @param {Offer} offer @param {string} key */
  #row(offer, key) {
    const { item, store, fits, isPicked } = offer;
    const remarks = [
      item.note,
      store.id !== this.#store.id && store.name,
      item.checked && text.ticked,
    ];
    return row({
      key,
      title: item.text,
      note: fits ? remarks.filter(Boolean).join(" · ") : text.tooLong,
      action: fits
        ? { kind: "check", checked: isPicked, onToggle: () => this.#pick([offer], !isPicked) }
        : { kind: "none", icon: "close" },
    });
  }

  /** @param {Offer[]} offers @param {boolean} isPicked */
  #pick(offers, isPicked) {
    for (const offer of offers) offer.isPicked = isPicked && offer.fits;
    this.#session.draw();
  }

  /** @param {Offer[]} picked */
  async #add(picked) {
    if (this.#state.kind === "adding") return;
    this.#state = { kind: "adding" };
    const error = await addAll(this.#session, picked, this.#panel.close);
    if (!error) return this.#onAdded?.();
    this.#state = { kind: "picking", error };
    this.#session.draw();
  }
}

/** Resolves with what went wrong, if anything.
 * @param {Session} session @param {Offer[]} picked @param {() => void} beforeToast */
async function addAll(session, picked, beforeToast) {
  const lists = picked.map(({ store }) => store.list);
  for (const list of new Set(lists)) {
    const count = openNeeds(session.view.rows, list).length +
      lists.filter((each) => each === list).length;
    if (count > limits.openNeeds) return words.add.listFull(limits.openNeeds);
  }
  const adds = picked.map(({ item: { text, note }, store }) => (
    { id: session.newId(), store: store.id, text, ...note && { note } }
  ));
  const changes = await session.submit(adds.map((args) => ({ kind: "addItem", args })));
  if (!changes) return words.notSaved;
  beforeToast();
  const needs = adds.map(({ id }, index) => ({ id, seen: changes[index].id }));
  session.offerUndo(words.add.added(adds.length), { kind: "remove", args: { needs } });
}
