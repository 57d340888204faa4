import { isLazy } from "./lazy.js";
import { Overlay } from "./overlay.js";

/** @import { Change, Row, RowTypes } from "./protocol.js" */

/** Predicts one kind of change. Where the server would refuse it, it changes nothing.
 * @typedef {(rows: Rows, args: never, changeId: string) => void} Reducer */

/** Rows that a change has made but the server has not sent are `created` from here on, which sorts
 * them after all others. */
export const UNCONFIRMED = Number.MAX_SAFE_INTEGER - 1e9;

/** @type {Map<string, Row>} */
const noRows = new Map();

/** Rows by type and id. A copy shares each table with its original until it writes to it. */
export class Rows {
  /** @type {Map<string, Map<string, Row> | Overlay<Row>>} */
  #tables = new Map();
  /** @type {Set<string>} */
  #owned = new Set();

  /** A copy in which `rows` replace those with the same type and id.
   * @param {Row[]} rows */
  with(rows) {
    const copy = new Rows();
    copy.#tables = new Map(this.#tables);
    this.#owned.clear();
    for (const row of rows) copy.#store(row);
    return copy;
  }

  /** A copy with no other tables than these. @param {string[]} types */
  only(types) {
    const copy = this.with([]);
    for (const type of this.#tables.keys()) if (!types.includes(type)) copy.#tables.delete(type);
    return copy;
  }

  /** @template {keyof RowTypes} T @param {T} type @returns {ReadonlyMap<string, RowTypes[T]>} */
  table(type) {
    return /** @type {Map<string, RowTypes[T]>} */ (this.#tables.get(type) ?? noRows);
  }

  /** @template {keyof RowTypes} T @param {T} type @param {string} id */
  get(type, id) {
    return this.table(type).get(id);
  }

  /** @template {keyof RowTypes} T @param {T} type */
  all(type) {
    return [...this.table(type).values()];
  }

  /** The `created` of the next row that a reducer makes.
   * @param {keyof RowTypes} type */
  nextCreated(type) {
    return UNCONFIRMED + this.table(type).size;
  }

  /** @param {RowTypes[keyof RowTypes]} row */
  put(row) {
    this.#store(row);
  }

  /** @param {Row} row */
  #store(row) {
    if (!this.#owned.has(row.type)) {
      const table = this.#tables.get(row.type);
      this.#tables.set(row.type, table && isLazy(row) ? Overlay.copyOf(table) : new Map(table));
      this.#owned.add(row.type);
    }
    this.#tables.get(row.type)?.set(row.id, row);
  }
}

/** What the screen shows: `confirmed`, which is left as it is, with `changes` replayed on top.
 * @param {Rows} confirmed @param {Change[]} changes @param {Record<string, Reducer>} reducers */
export function replay(confirmed, changes, reducers) {
  const rows = confirmed.with([]);
  for (const { id, kind, args } of changes) {
    if (Object.hasOwn(reducers, kind)) reducers[kind](rows, /** @type {never} */ (args), id);
  }
  return rows;
}

/** Compares by code unit, not by locale, so that every phone sorts ids alike.
 * @template {string | number} T @param {T} a @param {T} b */
export const compare = (a, b) => a < b ? -1 : a > b ? 1 : 0;

/** @param {{created: number, id: string}} a @param {{created: number, id: string}} b */
export const oldestFirst = (a, b) => compare(a.created, b.created) || compare(a.id, b.id);
