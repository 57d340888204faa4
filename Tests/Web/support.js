import { reducers } from "../../Web/features.js";
import { Engine } from "../../Web/sync/engine.js";
import { MemoryStorage } from "../../Web/sync/memory.js";
import { replay, Rows } from "../../Web/sync/replica.js";

/** @import { Reply, Transport } from "../../Web/sync/engine.js" */
/** @import { Change, Need, Result, Store, SyncRequest } from "../../Web/sync/protocol.js" */

/** Compares as JSON, which keeps the tests free of anything that must be fetched.
 * @param {unknown} actual @param {unknown} expected */
export function same(actual, expected, context = "") {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(`${context}\n   got ${got}\nwanted ${wanted}`);
}

/** @type {Store} */
export const shop = {
  type: "store",
  id: "s1",
  name: "Shop",
  list: "l1",
  state: "open",
  trips: 0,
  created: 1,
};

/** Mulberry32. @param {number} seed */
export function seeded(seed) {
  return () => {
    seed = seed + 0x6D2B79F5 | 0;
    let mixed = Math.imul(seed ^ seed >>> 15, 1 | seed);
    mixed = mixed + Math.imul(mixed ^ mixed >>> 7, 61 | mixed) ^ mixed;
    return ((mixed ^ mixed >>> 14) >>> 0) / 2 ** 32;
  };
}

/** Lets everything run that is not waiting for the network or a timer. */
export const settled = () => new Promise((resolve) => setTimeout(resolve));

/** The protocol's shape over the phone's own reducers. The browser tests use the real server. */
export class ModelServer {
  rows = new Rows().with([shop]);
  /** @type {Map<string, Result>} */
  log = new Map();
  /** @type {SyncRequest[]} */
  requests = [];

  /** @param {SyncRequest} request @returns {Reply} */
  answer(request) {
    this.requests.push(request);
    const results = request.changes.map((change) => this.log.get(change.id) ?? this.#apply(change));
    const rows = [...this.rows.all("store"), ...this.rows.all("need")];
    const cursor = `${this.log.size}:tag`;
    return { status: 200, body: { cursor, reset: false, more: false, member: "m", results, rows } };
  }

  /** @param {Change} change */
  #apply(change) {
    const problem = { code: "bad", cause: "That cannot be done.", remedy: "Do something else." };
    const result = Object.hasOwn(reducers, change.kind)
      ? { id: change.id, status: "applied" }
      : { id: change.id, status: "rejected", problem };
    this.rows = replay(this.rows, [change], reducers);
    this.log.set(change.id, result);
    return result;
  }
}

/** An engine whose network and timers a test controls. Tabs of one phone share a `storage`. */
export class Tab {
  /** @type {Set<{milliseconds: number, run: () => void}>} */
  timers = new Set();
  /** @type {Transport} */
  network;

  /** @param {ModelServer} server */
  constructor(server, storage = new MemoryStorage(), random = Math.random) {
    this.storage = storage;
    this.network = (request) => Promise.resolve(server.answer(request));
    this.engine = new Engine({
      storage,
      transport: (request) => this.network(request),
      clock: {
        now: () => 0,
        after: (milliseconds, run) => {
          const timer = { milliseconds, run };
          this.timers.add(timer);
          return () => this.timers.delete(timer);
        },
      },
      random,
      reducers,
    });
  }

  /** @param {...string} texts */
  add(...texts) {
    return this.engine.submit(
      texts.map((text) => ({
        kind: "addItem",
        args: { id: this.engine.newId(), store: "s1", text },
      })),
    );
  }

  /** @returns {Need[]} */
  get needs() {
    return this.engine.view.rows.all("need");
  }

  get texts() {
    return this.needs.map(({ text }) => text);
  }
}
