// What can be done to stock, with the toasts that say so and offer to take it back.

import { announce } from "../../ui/announce.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { pantry as text } from "../../words/pantry.js";
import { capitalised } from "../items/names.js";
import { today } from "../plan/days.js";
import { currentStore } from "../stores/menu.js";
import { batchIds, oneStep, stepOf } from "./lots.js";
import { amountOf, listedNeeds, stockKey, stockOf } from "./stock.js";
import { takeOut } from "./taking.js";
import { isUncounted } from "./unread.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Batch, Place } from "./rows.js" */
/** @import { Draw, Stock } from "./stock.js" */

/** @typedef {"usedUp" | "thrownAway" | "takenBack"} Ending */

/** One item, in stock or not. It looks its stock up afresh, so it may outlive a draw. */
export class Supply {
  #key;
  #name;

  /** @param {Session} session @param {{key: string, name: string}} item */
  constructor(session, { key, name }) {
    this.session = session;
    this.#key = key;
    this.#name = name;
    this.firstBatch = stockOf(session.view.rows).get(key)?.batches[0].id ?? "";
  }

  /** It changes when the server reads a new name, or when the item is merged into another. */
  get key() {
    const { rows } = this.session.view;
    const thing = rows.get("batch", this.firstBatch) ?? { item: this.#key, name: this.#name };
    return stockKey(rows, thing);
  }

  get name() {
    return capitalised(this.stock?.name ?? this.#name);
  }

  /** @returns {Stock | undefined} */
  get stock() {
    return stockOf(this.session.view.rows).get(this.key);
  }

  get batches() {
    return this.stock?.batches ?? [];
  }

  get isListed() {
    const { key, session: { view: { rows } } } = this;
    return listedNeeds(rows).some((need) =>
      need.state === "needed" && stockKey(rows, need) === key
    );
  }

  async less() {
    const batches = countable(this.batches);
    if (batches.length > 0 && await this.use([oneStep(batches)])) this.#sayAmount();
  }

  /** Adds a step to the newest batch. @param {Batch} last Stands in if none is left. */
  async more(last) {
    const batch = countable(this.stock?.batches ?? [last]).at(-1);
    if (batch && await this.add(batch, stepOf(batch))) this.#sayAmount();
  }

  /** Resolves with what undoes it, or with null if it could not be stored.
   * @param {Batch} batch @param {string} count @returns {Promise<Intent[] | null>} */
  async add(batch, count) {
    const id = this.session.newId();
    const args = { id, batch: batch.id, count, at: Date.now(), day: today() };
    return await this.session.submit([{ kind: "addToStock", args }]) &&
      [{ kind: "undoMovement", args: { ids: [id] } }];
  }

  /** Resolves with whether it was stored.
   * @param {Draw[]} draws @param {string} [message] For when some is left. */
  async use(draws, message) {
    const undo = await takeOut(this.session, draws);
    if (!undo) return false;
    const hasListed = undo.some(({ kind }) => kind === "remove");
    const said = hasListed ? text.done.low(this.name) : message;
    if (!this.stock) this.#offerListing(text.done.usedUp(this.name), undo);
    else if (said) offerUndo(this.session, said, undo);
    return true;
  }

  /** @param {Ending} as @param {Batch[]} [batches] */
  async finish(as, batches = this.batches) {
    if (batches.length === 0) return;
    const undo = await takeOut(this.session, [], batches, as);
    if (undo) this.#offerListing(text.done[as](this.name), undo);
  }

  /** Without fields, it only confirms them.
   * @param {Batch[]} batches @param {{place?: Place, expires?: string, opened?: boolean}} [fields] */
  edit(batches, fields) {
    const args = { ids: batchIds(batches), day: today(), ...fields };
    return this.session.submit([{ kind: "editBatch", args }]);
  }

  async confirm() {
    if (await this.edit(this.batches)) announce(text.guesses.confirmed);
  }

  /** Puts it on the list of the store that this device has chosen. */
  async list() {
    const { session, name } = this;
    const store = currentStore(session.view.rows);
    if (!store || this.isListed) return;
    const id = session.newId();
    const args = { id, store: store.id, text: name, asTyped: this.stock?.item !== null };
    const [added] = await session.submit([{ kind: "addItem", args }]) ?? [];
    if (!added) return;
    const needs = [{ id, seen: added.id }];
    session.offerUndo(text.done.listed(name), { kind: "remove", args: { needs } });
  }

  /** @param {string} message @param {Intent[]} undo */
  #offerListing(message, undo) {
    if (this.isListed) return offerUndo(this.session, text.done.andListed(message), undo);
    showToast(message, [
      { label: text.actions.listAgain, run: () => this.list() },
      { label: words.undo, run: () => this.session.submit(undo) },
    ]);
  }

  #sayAmount() {
    announce(text.row.left(this.name, this.stock ? amountText(this.batches) : text.row.noneLeft));
  }
}

/** Those that an amount can be taken from or added to. If that leaves none, a toast says why.
 * @param {Batch[]} batches */
export function countable(batches) {
  const counted = batches.filter((batch) => !isUncounted(batch));
  if (counted.length === 0 && batches.length > 0) showToast(text.errors.uncounted);
  return counted;
}

/** Never empty. @param {Batch[]} batches */
export const amountText = (batches) => amountOf(batches) || "1";

/** @param {Session} session @param {string} message @param {Intent[]} undo */
export function offerUndo(session, message, undo) {
  showToast(message, { label: words.undo, run: () => session.submit(undo) });
}
