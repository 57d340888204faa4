import { isLazy, outdated } from "./lazy.js";
import { BLANK } from "./ledger.js";
import { withPage } from "./pages.js";
import { Rows } from "./replica.js";

/** @import { Decision, Ledger, Replica, Storage, Write } from "./ledger.js" */
/** @import { Selection } from "./lazy.js" */
/** @import { Row } from "./protocol.js" */
/** @import { Reducer } from "./replica.js" */

/**
 * The rows as they were stored at one revision.
 * @typedef {object} Copy
 * @property {number} revision
 * @property {string[]} types The lazy ones that it holds.
 * @property {Rows} stored
 * @property {Rows} shown With the pages of an unfinished download on top.
 * @property {number} pageCount
 */

/** One tab's copy of what is stored. */
export class Mirror {
  #storage;
  #reducers;
  /** @type {Ledger} */
  ledger = { standing: BLANK, outbox: [], parked: [] };
  /** @type {Copy} */
  #copy = {
    revision: BLANK.revision,
    types: [],
    stored: new Rows(),
    shown: new Rows(),
    pageCount: 0,
  };
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();

  /** @param {Storage} storage @param {Record<string, Reducer>} reducers */
  constructor(storage, reducers) {
    this.#storage = storage;
    this.#reducers = reducers;
  }

  /** The server's rows, with the pages of an unfinished download on top. */
  get rows() {
    return this.#copy.shown;
  }

  /** @param {string} type A lazy one. */
  holds(type) {
    return this.#copy.types.includes(type);
  }

  /** @param {string[]} [adding] Lazy types to hold from now on. */
  refresh(adding) {
    return this.#inTurn(() => this.#read(this.#copy, adding));
  }

  /** Resolves with whether anything was written.
   * @param {Decision} decide */
  update(decide) {
    return this.#inTurn(async () => {
      let inStep = false;
      const write = await this.#storage.update((ledger) => {
        inStep = ledger.standing.revision === this.#copy.revision;
        return decide(ledger);
      });
      await this.#read((write && inStep && this.#following(write)) || this.#copy);
      return write !== undefined;
    });
  }

  /** The rows after a write, where that is simple enough to save reading them back.
   * @param {Write} write @returns {Copy | undefined} */
  #following({ standing, rows: write }) {
    if (!standing || !write || write.kind === "drop") return undefined;
    const copy = { ...this.#copy, revision: standing.revision };
    const rows = heldOf(write.page.rows, copy.types);
    if (write.kind === "page") {
      const shown = withPage(copy.shown, { ...write.page, rows }, this.#reducers);
      return { ...copy, shown, pageCount: copy.pageCount + 1 };
    }
    if (copy.pageCount > 0 || write.page.reset) return undefined;
    const stored = copy.stored.with(rows);
    return { ...copy, stored, shown: stored };
  }

  /** @param {Copy} known @param {string[]} adding */
  async #read(known, adding = []) {
    const types = [...new Set([...known.types, ...adding])];
    /** @type {Selection[]} */
    let lazy = [];
    const { ledger, replica } = await this.#storage.read((standing) => {
      if (standing.revision === known.revision && types.length === known.types.length) return;
      lazy = types.flatMap((type) =>
        outdated(type, known.types.includes(type) ? known.revision : undefined, standing)
      );
      return { lazy, lazyPages: types.length > 0 };
    });
    const kept = types.filter((type) => !lazy.some((read) => read.type === type && !read.id));
    this.ledger = ledger;
    this.#copy = replica
      ? this.#copyOf(replica, known.stored.only(kept), ledger.standing.revision, types)
      : known;
  }

  /** @param {Replica} replica @param {Rows} kept The tables that were not read afresh.
   * @param {number} revision @param {string[]} types @returns {Copy} */
  #copyOf({ rows, pages }, kept, revision, types) {
    const stored = kept.with(rows);
    const shown = pages.reduce(
      (shown, page) => withPage(shown, { ...page, rows: heldOf(page.rows, types) }, this.#reducers),
      stored,
    );
    return { revision, types, stored, shown, pageCount: pages.length };
  }

  /** Runs `work` after all earlier work, so that an old read never replaces a newer one.
   * @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }
}

/** @param {Row[]} rows @param {string[]} types The lazy ones that are held. */
const heldOf = (rows, types) => rows.filter((row) => !isLazy(row) || types.includes(row.type));
