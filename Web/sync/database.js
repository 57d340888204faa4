import { LAZY_TYPES } from "./lazy.js";
import { BLANK } from "./ledger.js";
import { merged, split } from "./pages.js";

/** @import { Selection } from "./lazy.js" */
/** @import { Ledger, RowsWrite, Storage } from "./ledger.js" */

const STORES = /** @type {const} */ (["meta", "rows", "pages", "outbox", "parked", "journal"]);

/** @typedef {Record<typeof STORES[number], IDBObjectStore>} Stores */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBObjectStore} store */
const allOf = (store) => resultOf(store.getAll());

/** @param {IDBObjectStore} store @param {unknown[]} values */
function replace(store, values) {
  store.clear();
  for (const value of values) store.put(value);
}

/** @param {Stores} stores @returns {Promise<Ledger>} */
async function ledgerIn(stores) {
  const [standing = BLANK, outbox, parked] = await Promise.all([
    resultOf(stores.meta.get("standing")),
    allOf(stores.outbox),
    allOf(stores.parked),
  ]);
  return { standing, outbox, parked };
}

/** @param {IDBObjectStore} rows @param {(IDBKeyRange | string[])[]} ranges */
const rowsIn = async (rows, ranges) =>
  (await Promise.all(ranges.map((range) => resultOf(rows.getAll(range))))).flat();

/** A row's key is `[type, id]`, and an array sorts after every id. @param {Selection} selection */
const rangeOf = ({ type, id }) => id ? [type, id] : IDBKeyRange.bound([type], [type, []]);

/** The keys before, between and after those of the lazy rows. */
const eagerRanges = () =>
  ["", ...LAZY_TYPES].map((type, index) => {
    const next = LAZY_TYPES[index];
    return next ? IDBKeyRange.bound([type, []], [next]) : IDBKeyRange.lowerBound([type, []]);
  });

/** A page's lazy rows are a page of their own, half a key after it. @param {IDBObjectStore} pages */
async function eagerPages(pages) {
  const keys = await resultOf(pages.getAllKeys());
  return Promise.all(keys.filter(Number.isInteger).map((key) => resultOf(pages.get(key))));
}

/** @param {Stores} stores @param {RowsWrite} write */
async function writeRows({ rows, pages }, write) {
  switch (write.kind) {
    case "page": {
      const [eager, lazy] = split(write.page);
      const key = Number(await resultOf(pages.add(eager)));
      if (lazy.rows.length > 0) pages.add(lazy, key + 0.5);
      break;
    }
    case "lastPage": {
      const download = merged([...await allOf(pages), write.page]);
      pages.clear();
      if (download.reset) rows.clear();
      for (const row of download.rows) rows.put(row);
      break;
    }
    case "drop":
      for (const row of await rowsIn(rows, eagerRanges())) {
        if (write.where(row)) rows.delete([row.type, row.id]);
      }
  }
}

async function connect() {
  const request = indexedDB.open("larder", 1);
  request.onupgradeneeded = () => {
    const database = request.result;
    database.createObjectStore("meta");
    database.createObjectStore("rows", { keyPath: ["type", "id"] });
    database.createObjectStore("parked", { keyPath: "change.id" });
    for (const name of ["pages", "outbox", "journal"]) {
      database.createObjectStore(name, { autoIncrement: true });
    }
  };
  const database = await resultOf(request);
  database.onversionchange = () => database.close();
  return database;
}

/** The engine's storage, in IndexedDB.
 * @implements {Storage} */
export class Database {
  #connection;

  /** @param {IDBDatabase} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** Rejects if the browser offers no IndexedDB. */
  static async open() {
    return new Database(await connect());
  }

  /** @type {Storage["read"]} */
  read(plan) {
    return this.#transact("readonly", async (stores) => {
      const ledger = await ledgerIn(stores);
      const reading = plan(ledger.standing);
      if (!reading) return { ledger };
      const [rows, pages] = await Promise.all([
        rowsIn(stores.rows, [...eagerRanges(), ...reading.lazy.map(rangeOf)]),
        reading.lazyPages ? allOf(stores.pages) : eagerPages(stores.pages),
      ]);
      return { ledger, replica: { rows, pages } };
    });
  }

  /** @type {Storage["readJournal"]} */
  readJournal() {
    return this.#transact("readonly", ({ journal }) => allOf(journal));
  }

  /** @type {Storage["enqueue"]} */
  enqueue(entries, unpark) {
    return this.#transact("readwrite", ({ outbox, parked }) => {
      for (const entry of entries) outbox.add(entry);
      if (unpark) parked.delete(unpark);
      // Without this the commit waits for the page, which may be closing.
      outbox.transaction.commit?.();
    });
  }

  /** @type {Storage["update"]} */
  update(decide) {
    return this.#transact("readwrite", async (stores) => {
      const write = decide(await ledgerIn(stores));
      if (!write) return undefined;
      const { meta, outbox, parked, journal } = stores;
      if (write.standing) meta.put(write.standing, "standing");
      if (write.outbox) replace(outbox, write.outbox);
      if (write.parked) replace(parked, write.parked);
      if (write.editJournal) replace(journal, write.editJournal(await allOf(journal)));
      for (const entry of write.journalled ?? []) journal.add(entry);
      if (write.rows) await writeRows(stores, write.rows);
      return write;
    });
  }

  /** Resolves once the transaction is on disk.
   * @template T @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => T | Promise<T>} work */
  async #transact(mode, work) {
    const begin = () => this.#connection.transaction([...STORES], mode, { durability: "strict" });
    /** @type {IDBTransaction} */
    let transaction;
    try {
      transaction = begin();
    } catch {
      // Safari closes the connections of a page that has been in the background.
      this.#connection = await connect();
      transaction = begin();
    }
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
    const worked = (async () => {
      try {
        return await work(/** @type {Stores} */ (stores));
      } catch (error) {
        if (!transaction.error) transaction.abort();
        throw error;
      }
    })();
    const [result] = await Promise.all([worked, finished]);
    return result;
  }
}
