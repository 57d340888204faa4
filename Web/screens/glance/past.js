import { row } from "../../ui/row.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { survivorOf } from "../items/known.js";
import { openNeeds } from "../list/changes.js";
import { Habits } from "../quick-add/habits.js";
import { askedForBy, boughtNeeds } from "../quick-add/offers.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { ShownList } from "../list/shown.js" */
/** @import { Thing } from "../quick-add/offers.js" */

/** What the household has bought before, to put back on the list without typing. */
export class PastItems {
  #session;
  #habits;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#habits = new Habits(session);
  }

  /** Keeps them up to date for when the signal goes. @param {Store} store */
  follow(store) {
    this.#habits.follow(store);
  }

  /** @param {ShownList} list */
  rows(list) {
    const { rows } = this.#session.view;
    const toGet = openNeeds(rows, list.store.list).filter(({ state }) => state === "needed");
    const isListed = askedForBy(rows, toGet);
    return this.#things().map((thing) => {
      const run = () => this.#add(list, thing);
      const action = { added: isListed(thing), label: words.quickAdd.listed, run };
      return row({
        key: `past/${thing.item}`,
        title: thing.name,
        action: { kind: "add", ...action },
      });
    });
  }

  /** Those just bought, then those bought most. @returns {Thing[]} */
  #things() {
    const { rows } = this.#session.view;
    const recent = boughtNeeds(rows).map(({ id, item, name }) => ({ item: item ?? id, name }));
    const things = [...recent, ...this.#habits.mostBought].map((thing) => {
      const known = survivorOf(rows, thing.item);
      return known ? { item: known.id, name: known.name } : thing;
    });
    return [...new Map(things.map((thing) => [thing.item, thing])).values()];
  }

  /** @param {ShownList} list @param {Thing} thing */
  async #add(list, { item, name }) {
    // What was bought before the server had read it may still have an amount in its name.
    const asTyped = survivorOf(this.#session.view.rows, item) !== undefined;
    const error = await list.add([{ id: this.#session.newId(), text: name, asTyped }], "");
    if (error) showToast(error);
  }
}
