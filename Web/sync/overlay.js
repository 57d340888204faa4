/** With more rows on top than this, a copy merges them into a table of its own. */
const MOST_ON_TOP = 256;

/** A big table with a few rows replaced or added, which costs only those few to copy. It lists its
 * rows in the order that a `Map` would.
 * @template T */
export class Overlay {
  #base;
  #top;

  /** @param {ReadonlyMap<string, T>} base Is never written to again. @param {Map<string, T>} top */
  constructor(base, top) {
    this.#base = base;
    this.#top = top;
  }

  /** A table that can be written to without changing `table`.
   * @template T @param {Map<string, T> | Overlay<T>} table */
  static copyOf(table) {
    if (table instanceof Map) return new Overlay(table, new Map());
    if (table.#top.size > MOST_ON_TOP) return new Overlay(new Map(table), new Map());
    return new Overlay(table.#base, new Map(table.#top));
  }

  get size() {
    return this.#base.size + [...this.#top.keys()].filter((id) => !this.#base.has(id)).length;
  }

  /** @param {string} id */
  get(id) {
    return this.#top.get(id) ?? this.#base.get(id);
  }

  /** @param {string} id */
  has(id) {
    return this.get(id) !== undefined;
  }

  /** @param {string} id @param {T} row */
  set(id, row) {
    this.#top.set(id, row);
  }

  entries() {
    return this[Symbol.iterator]();
  }

  *keys() {
    for (const [id] of this) yield id;
  }

  *values() {
    for (const [, row] of this) yield row;
  }

  /** @returns {Generator<[string, T]>} */
  *[Symbol.iterator]() {
    for (const [id, row] of this.#base) yield [id, this.#top.get(id) ?? row];
    for (const entry of this.#top) if (!this.#base.has(entry[0])) yield entry;
  }
}
