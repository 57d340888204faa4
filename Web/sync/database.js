import { namedIn } from "./outbox.js";

/** @import { Storage } from "./engine.js" */
/** @import { Refusal } from "./outbox.js" */
/** @import { Change, Row } from "./protocol.js" */

const STORES = /** @type {const} */ (["meta", "rows", "outbox", "parked", "journal"]);
const JOURNAL_LIFETIME = 30 * 24 * 60 * 60 * 1000;

/** @typedef {Record<typeof STORES[number], IDBObjectStore>} Stores */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const request = indexedDB.open("larder", 1);
  request.onupgradeneeded = () => {
    const database = request.result;
    database.createObjectStore("meta");
    database.createObjectStore("rows", { keyPath: ["type", "id"] });
    database.createObjectStore("outbox", { autoIncrement: true }).createIndex("id", "id");
    database.createObjectStore("parked", { keyPath: "change.id" });
    database.createObjectStore("journal", { autoIncrement: true }).createIndex("at", "at");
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
  read(known) {
    return this.#transact("readonly", async (stores) => {
      const [cursor = null, outbox, parked] = await Promise.all([
        resultOf(stores.meta.get("cursor")),
        resultOf(stores.outbox.getAll()),
        resultOf(stores.parked.getAll()),
      ]);
      const rows = cursor === known ? undefined : await resultOf(stores.rows.getAll());
      return { cursor, outbox, parked, rows };
    });
  }

  /** @type {Storage["enqueue"]} */
  enqueue(changes, unpark) {
    return this.#transact("readwrite", ({ outbox, parked }) => {
      for (const change of changes) outbox.add(change);
      if (unpark) parked.delete(unpark);
      // Without this the commit waits for the page, which may be closing.
      outbox.transaction.commit?.();
    });
  }

  /** @type {Storage["commit"]} */
  commit(sent, answer, { answered, rejected }, now) {
    return this.#transact("readwrite", async ({ meta, rows, outbox, parked, journal }) => {
      if ((await resultOf(meta.get("cursor")) ?? null) !== sent) return false;
      meta.put(answer.cursor, "cursor");
      meta.put(answer.member, "member");
      if (answer.reset) rows.clear();
      for (const row of answer.rows) rows.put(row);
      await Promise.all(answered.map(async (change) => {
        const key = await resultOf(outbox.index("id").getKey(change.id));
        if (key === undefined) return;
        outbox.delete(key);
        journal.add({ change, at: now });
        const refusal = rejected.find((each) => each.change.id === change.id);
        if (refusal) parked.put(refusal);
      }));
      return true;
    });
  }

  /** Drops old journal entries, and the spent rows that no waiting or parked change names.
   * @param {(row: Row) => boolean} isSpent @param {number} now */
  prune(isSpent, now) {
    return this.#transact("readwrite", async ({ rows, outbox, parked, journal }) => {
      /** @type {[Row[], Change[], Refusal[], IDBValidKey[]]} */
      const [all, waiting, refusals, expired] = await Promise.all([
        resultOf(rows.getAll()),
        resultOf(outbox.getAll()),
        resultOf(parked.getAll()),
        resultOf(journal.index("at").getAllKeys(IDBKeyRange.upperBound(now - JOURNAL_LIFETIME))),
      ]);
      const named = namedIn([...waiting, ...refusals.map(({ change }) => change)]);
      for (const row of all) {
        if (isSpent(row) && !named.has(row.id)) rows.delete([row.type, row.id]);
      }
      for (const key of expired) journal.delete(key);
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
