import { BLANK } from "./ledger.js";
import { withPage } from "./pages.js";
import { Rows } from "./replica.js";

/** @import { Decision, Ledger, Storage, Write } from "./ledger.js" */
/** @import { Reducer } from "./replica.js" */

/** One tab's copy of what is stored. */
export class Mirror {
  #storage;
  #reducers;
  /** @type {Ledger} */
  ledger = { standing: BLANK, outbox: [], parked: [] };
  /** The server's rows, with the pages of an unfinished download on top. */
  rows = new Rows();
  #pageCount = 0;
  /** That of `rows`. */
  #revision = BLANK.revision;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();

  /** @param {Storage} storage @param {Record<string, Reducer>} reducers */
  constructor(storage, reducers) {
    this.#storage = storage;
    this.#reducers = reducers;
  }

  refresh() {
    return this.#inTurn(() => this.#read());
  }

  /** Resolves with whether anything was written.
   * @param {Decision} decide */
  update(decide) {
    return this.#inTurn(async () => {
      let inStep = false;
      const write = await this.#storage.update((ledger) => {
        inStep = ledger.standing.revision === this.#revision;
        return decide(ledger);
      });
      await this.#read(write && inStep ? this.#following(write) : undefined);
      return write !== undefined;
    });
  }

  /** The rows after a write, where that is simple enough to save reading them all back.
   * @param {Write} write */
  #following({ standing, rows: write }) {
    if (!standing || !write || write.kind === "drop") return undefined;
    const { revision } = standing;
    if (write.kind === "page") {
      const rows = withPage(this.rows, write.page, this.#reducers);
      return { revision, rows, pageCount: this.#pageCount + 1 };
    }
    if (this.#pageCount > 0 || write.page.reset) return undefined;
    return { revision, rows: this.rows.with(write.page.rows), pageCount: 0 };
  }

  async #read(known = { revision: this.#revision, rows: this.rows, pageCount: this.#pageCount }) {
    const { ledger, replica } = await this.#storage.read(known.revision);
    this.ledger = ledger;
    this.#revision = ledger.standing.revision;
    this.#pageCount = replica?.pages.length ?? known.pageCount;
    this.rows = replica?.pages.reduce(
      (shown, page) => withPage(shown, page, this.#reducers),
      new Rows().with(replica.rows),
    ) ?? known.rows;
  }

  /** Runs `work` after all earlier work, so that an old read never replaces a newer one.
   * @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }
}
