/** @import { Storage } from "./engine.js" */
/** @import { Refusal } from "./outbox.js" */
/** @import { Change, Row } from "./protocol.js" */

/** The engine's storage where there is no IndexedDB: in tests, and in browsers that block it.
 * @implements {Storage} */
export class MemoryStorage {
  /** @type {string | null} */
  cursor = null;
  /** @type {Map<string, Row>} */
  rows = new Map();
  /** @type {Change[]} */
  outbox = [];
  /** @type {Refusal[]} */
  parked = [];
  /** @type {{change: Change, at: number}[]} */
  journal = [];

  /** @type {Storage["read"]} */
  read(known) {
    const { cursor, outbox, parked } = this;
    const rows = cursor === known ? undefined : [...this.rows.values()];
    return Promise.resolve({ cursor, outbox: [...outbox], parked: [...parked], rows });
  }

  /** @type {Storage["enqueue"]} */
  enqueue(changes, unpark) {
    this.outbox.push(...changes);
    this.parked = this.parked.filter(({ change }) => change.id !== unpark);
    return Promise.resolve();
  }

  /** @type {Storage["commit"]} */
  commit(sent, answer, { answered, rejected }, now) {
    if (this.cursor !== sent) return Promise.resolve(false);
    this.cursor = answer.cursor;
    if (answer.reset) this.rows.clear();
    for (const row of answer.rows) this.rows.set(`${row.type}/${row.id}`, row);
    for (const change of answered) {
      const index = this.outbox.findIndex(({ id }) => id === change.id);
      if (index < 0) continue;
      this.outbox.splice(index, 1);
      this.journal.push({ change, at: now });
      this.parked.push(...rejected.filter((each) => each.change.id === change.id));
    }
    return Promise.resolve(true);
  }
}
