import { isLazy } from "./lazy.js";
import { BLANK } from "./ledger.js";
import { merged, split } from "./pages.js";

/** @import { Queued, RowsWrite, Sent, Storage } from "./ledger.js" */
/** @import { Refusal } from "./outbox.js" */
/** @import { Page } from "./pages.js" */
/** @import { Row } from "./protocol.js" */

/** The engine's storage where there is no IndexedDB: in tests, and in browsers that block it.
 * @implements {Storage} */
export class MemoryStorage {
  standing = BLANK;
  /** @type {Map<string, Row>} */
  rows = new Map();
  /** @type {Page[]} */
  pages = [];
  /** @type {Queued[]} */
  outbox = [];
  /** @type {Refusal[]} */
  parked = [];
  /** @type {Sent[]} */
  journal = [];

  get #ledger() {
    return { standing: this.standing, outbox: this.outbox, parked: this.parked };
  }

  /** @type {Storage["read"]} */
  read(plan) {
    const reading = plan(this.standing);
    const replica = reading && {
      rows: [...this.rows.values()].filter((row) =>
        !isLazy(row) ||
        reading.lazy.some(({ type, id = row.id }) => type === row.type && id === row.id)
      ),
      pages: this.pages.map((page) => reading.lazyPages ? page : split(page)[0]),
    };
    return Promise.resolve({ ledger: this.#ledger, replica });
  }

  /** @type {Storage["readJournal"]} */
  readJournal() {
    return Promise.resolve(this.journal);
  }

  /** @type {Storage["enqueue"]} */
  enqueue(entries, unpark) {
    this.outbox = [...this.outbox, ...entries];
    this.parked = this.parked.filter(({ change }) => change.id !== unpark);
    return Promise.resolve();
  }

  /** @type {Storage["update"]} */
  update(decide) {
    const write = decide(this.#ledger);
    if (!write) return Promise.resolve(undefined);
    this.standing = write.standing ?? this.standing;
    this.outbox = write.outbox ?? this.outbox;
    this.parked = write.parked ?? this.parked;
    this.journal = [
      ...write.editJournal?.(this.journal) ?? this.journal,
      ...write.journalled ?? [],
    ];
    if (write.rows) this.#writeRows(write.rows);
    return Promise.resolve(write);
  }

  /** @param {RowsWrite} write */
  #writeRows(write) {
    switch (write.kind) {
      case "page":
        this.pages = [...this.pages, write.page];
        break;
      case "lastPage": {
        const download = merged([...this.pages, write.page]);
        this.pages = [];
        if (download.reset) this.rows.clear();
        for (const row of download.rows) this.rows.set(`${row.type}/${row.id}`, row);
        break;
      }
      case "drop":
        for (const [key, row] of this.rows) {
          if (!isLazy(row) && write.where(row)) this.rows.delete(key);
        }
    }
  }
}
