import { reducers } from "../../Web/features.js";
import { Engine } from "../../Web/sync/engine.js";
import { MemoryStorage } from "../../Web/sync/memory.js";
import { replay, Rows } from "../../Web/sync/replica.js";

/** @import { Reply, Transport } from "../../Web/sync/courier.js" */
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

let created = 0;

/** On the shop's list, after those made before it.
 * @param {string} item @param {Partial<Need>} fields @returns {Need} */
export const need = (item, fields = {}) => ({
  type: "need",
  id: item,
  list: "l1",
  item,
  text: item,
  name: item,
  amount: null,
  note: null,
  state: "needed",
  stamp: "c0",
  created: ++created,
  ...fields,
});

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
  member = "m";
  /** A cursor for each entry of the log. */
  #marks = ["0:start"];
  #tags = 0;

  /** @param {SyncRequest} request @returns {Reply} */
  answer(request) {
    this.requests.push(request);
    const { member } = this;
    const reset = (request.member ?? member) !== member ||
      (request.cursor !== null && !this.#marks.includes(request.cursor));
    const changes = reset ? [] : request.changes;
    const results = changes.map((change) => this.log.get(change.id) ?? this.#apply(change));
    const rows = [...this.rows.all("store"), ...this.rows.all("need")];
    const missing = request.journal?.filter((id) =>
      !this.log.has(id) || this.log.get(id)?.status === "rejected"
    );
    const cursor = this.#marks.at(-1);
    return { status: 200, body: { cursor, reset, more: false, member, results, rows, missing } };
  }

  /** Gives a function that restores it. */
  backUp() {
    const [rows, log, marks] = [this.rows, [...this.log], [...this.#marks]];
    return () => void ([this.rows, this.log, this.#marks] = [rows, new Map(log), [...marks]]);
  }

  get texts() {
    return this.rows.all("need").map(({ text }) => text);
  }

  /** @param {Change} change */
  #apply(change) {
    const problem = { code: "bad", cause: "That cannot be done.", remedy: "Do something else." };
    const result = Object.hasOwn(reducers, change.kind)
      ? { id: change.id, status: "applied" }
      : { id: change.id, status: "rejected", problem };
    this.rows = replay(this.rows, [change], reducers);
    this.log.set(change.id, result);
    this.#marks.push(`${this.log.size}:${this.#tags++}`);
    return result;
  }
}

/** An engine whose network and timers a test controls. Tabs of one phone share a `storage`. */
export class Tab {
  /** @type {Set<{milliseconds: number, run: () => void}>} */
  timers = new Set();
  /** @type {Transport} */
  network;

  now = 0;

  /** @param {ModelServer} server @param {string} [release] */
  constructor(server, storage = new MemoryStorage(), random = Math.random, release) {
    this.storage = storage;
    this.network = (request) => Promise.resolve(server.answer(request));
    this.engine = new Engine({
      storage,
      transport: (request, signal) => this.network(request, signal),
      clock: {
        now: () => this.now,
        after: (milliseconds, run) => {
          const timer = { milliseconds, run };
          this.timers.add(timer);
          return () => this.timers.delete(timer);
        },
      },
      random,
      reducers,
      release,
    });
  }

  runTimers() {
    const due = [...this.timers];
    this.timers.clear();
    for (const { run } of due) run();
    return settled();
  }

  /** Adds the texts, and lets the sync that follows run its course.
   * @param {...string} texts */
  async addAndSync(...texts) {
    const changes = await this.add(...texts);
    await settled();
    return changes;
  }

  /** The open question's kind and texts. */
  get asked() {
    const { question } = this.engine.view;
    return question && [question.kind, ...question.changes.map(({ args }) => args.text)];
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

export const noSignal = () => Promise.reject(new Error("no signal"));

export const problem = { code: "code", cause: "Cause.", remedy: "Remedy." };

export async function joined() {
  const server = new ModelServer();
  const tab = new Tab(server);
  await tab.engine.sync();
  return { server, tab, online: tab.network };
}

/** @param {Reply} reply @param {object} fields @returns {Promise<Reply>} */
export const altered = (reply, fields) =>
  Promise.resolve({ ...reply, body: { ...Object(reply.body), ...fields } });
