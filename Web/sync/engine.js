import { nextBatch, settle } from "./outbox.js";
import { isAnswer, isProblem, mintId } from "./protocol.js";
import { replay, Rows } from "./replica.js";

/** @import { Refusal, Settlement } from "./outbox.js" */
/** @import { Answer, Change, Problem, Row, SyncRequest } from "./protocol.js" */
/** @import { Reducer } from "./replica.js" */

/** @typedef {{cursor: string | null, outbox: Change[], parked: Refusal[]}} Stored */

/**
 * Shared by every tab. Each call is one transaction, and they take effect in the order made.
 * @typedef {object} Storage
 * @property {(known: string | null) => Promise<Stored & {rows?: Row[]}>} read
 *   Leaves out the rows if the stored cursor is `known`.
 * @property {(changes: Change[], unpark?: string) => Promise<void>} enqueue
 *   Appends to the outbox, and drops the parked change with the id `unpark`.
 * @property {(sent: string | null, answer: Answer, settlement: Settlement, now: number) =>
 *   Promise<boolean>} commit Stores nothing, and gives false, unless the stored cursor is `sent`.
 */

/** @typedef {{status: number, body: unknown}} Reply */
/** Rejects when there is no reply in good time.
 * @typedef {(request: SyncRequest) => Promise<Reply>} Transport */
/** `after` returns a function that cancels.
 * @typedef {{now: () => number, after: (ms: number, run: () => void) => () => void}} Clock */

/**
 * How the last attempt to sync ended.
 * @typedef {{kind: "starting"} | {kind: "online"} | {kind: "offline"} | {kind: "signedOut"}
 *   | {kind: "refused", problem: Problem} | {kind: "storageFailed"}} Connection
 */

/**
 * `changed`: this tab's own action changed the view. `updated`: something else did.
 * `stored`: other tabs have something to read.
 * @typedef {{kind: "changed"} | {kind: "updated"} | {kind: "stored"}
 *   | {kind: "yielded", refusal: Refusal}} EngineEvent
 */

/** @typedef {{rows: Rows, waiting: number, parked: Refusal[], connection: Connection}} View */

/**
 * @typedef {object} Parts
 * @property {Storage} storage
 * @property {Transport} transport
 * @property {Clock} clock
 * @property {() => number} random
 * @property {Record<string, Reducer>} reducers
 */

/** @typedef {{kind: "running", again: boolean, done: Promise<void>}} Running */

const POLL_INTERVAL = 30_000;
const FIRST_RETRY = 1000;

/** One tab's side of the sync protocol. It reaches the world only through its parts. */
export class Engine {
  #parts;
  #confirmed = new Rows();
  /** @type {Stored} */
  #stored = { cursor: null, outbox: [], parked: [] };
  /** On screen already, and on their way into the outbox. @type {Change[]} */
  #saving = [];
  /** @type {Connection} */
  #connection = { kind: "starting" };
  /** @type {View | undefined} */
  #view;
  /** @type {((event: EngineEvent) => void)[]} */
  #listeners = [];
  /** @type {{kind: "idle", cancelTimer: () => void} | Running} */
  #loop = { kind: "idle", cancelTimer() {} };
  #failures = 0;
  /** @type {Promise<unknown>} */
  #lastTurn = Promise.resolve();

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** @returns {View} */
  get view() {
    if (this.#view) return this.#view;
    const { outbox, parked } = this.#stored;
    const pending = [...new Map([...outbox, ...this.#saving].map((c) => [c.id, c])).values()];
    const rows = replay(this.#confirmed, pending, this.#parts.reducers);
    return this.#view = { rows, waiting: pending.length, parked, connection: this.#connection };
  }

  /** @param {(event: EngineEvent) => void} listener */
  listen(listener) {
    this.#listeners.push(listener);
  }

  newId() {
    return mintId(this.#parts.random);
  }

  /** Catches up with storage: at launch, and when another tab has written. */
  async load() {
    try {
      await this.#inTurn(() => this.#read());
    } catch {
      this.#connection = { kind: "storageFailed" };
    }
    this.#emit({ kind: "updated" });
  }

  /** Shows the changes at once and resolves when they are in the outbox. If they cannot be stored
   * it takes them off the screen again and rejects.
   * @param {Omit<Change, "id">[]} intents @param {string} [unpark] @returns {Promise<Change[]>} */
  async submit(intents, unpark) {
    const changes = intents.map(({ kind, args }) => ({ id: this.newId(), kind, args }));
    const stopSaving = () => this.#saving = this.#saving.filter((c) => !changes.includes(c));
    this.#saving = [...this.#saving, ...changes];
    const written = this.#parts.storage.enqueue(changes, unpark);
    this.#emit({ kind: "changed" });
    try {
      await written;
    } catch (error) {
      stopSaving();
      this.#emit({ kind: "changed" });
      throw error;
    }
    this.#emit({ kind: "stored" });
    await this.#inTurn(async () => {
      // The changes are safe even if reading back fails, and the sync below reports that.
      await this.#read().catch(() => this.#stored.outbox.push(...changes));
      stopSaving();
    });
    this.#emit({ kind: "updated" });
    this.sync();
    return changes;
  }

  /** Sends a parked change again under a new id, since the old one would get the logged refusal.
   * @param {Change} change */
  retry(change) {
    return this.submit([change], change.id);
  }

  /** @param {Change} change A parked change. */
  discard(change) {
    return this.submit([], change.id);
  }

  /** Syncs until nothing is left or an attempt fails, then sets a timer for the next time. A call
   * during a sync asks for one more round. Never rejects.
   * @returns {Promise<void>} */
  sync() {
    if (this.#loop.kind === "running") {
      this.#loop.again = true;
      return this.#loop.done;
    }
    this.#loop.cancelTimer();
    /** @type {Running} */
    const loop = { kind: "running", again: true, done: Promise.resolve() };
    this.#loop = loop;
    return loop.done = this.#run(loop);
  }

  /** @param {Running} loop */
  async #run(loop) {
    while (loop.again) {
      loop.again = false;
      this.#connection = await this.#exchange(loop).catch(() => ({ kind: "storageFailed" }));
      this.#failures = this.#connection.kind === "online" ? 0 : this.#failures + 1;
      this.#emit({ kind: "updated" });
    }
    const cancelTimer = this.#parts.clock.after(this.#delay(), () => this.sync());
    this.#loop = { kind: "idle", cancelTimer };
  }

  #delay() {
    if (this.#failures === 0 || this.#connection.kind === "signedOut") return POLL_INTERVAL;
    const backOff = Math.min(FIRST_RETRY * 2 ** (this.#failures - 1), POLL_INTERVAL);
    // Spread out, so that phones do not all return at the same moment after a restart.
    return backOff * (1 - this.#parts.random() / 2);
  }

  /** One request and its answer. Rejects only if storage does.
   * @param {Running} loop @returns {Promise<Connection>} */
  async #exchange(loop) {
    await this.#inTurn(() => this.#read());
    const request = { cursor: this.#stored.cursor, changes: nextBatch(this.#stored.outbox) };
    const reply = await this.#parts.transport(request).catch(() => undefined);
    if (!reply) return { kind: "offline" };
    const { status, body } = reply;
    if (isProblem(body)) {
      return status === 401 ? { kind: "signedOut" } : { kind: "refused", problem: body };
    }
    if (status !== 200 || !isAnswer(body)) return { kind: "offline" };

    const settlement = settle(request.changes, body);
    const stored = await this.#inTurn(() => this.#commit(request.cursor, body, settlement));
    const draining = settlement.answered.length > 0 && this.#stored.outbox.length > 0;
    if (!stored || body.more || body.reset || draining) loop.again = true;
    if (stored) {
      this.#emit({ kind: "stored" });
      for (const refusal of settlement.yielded) this.#emit({ kind: "yielded", refusal });
    }
    return { kind: "online" };
  }

  /** @param {string | null} sent @param {Answer} answer @param {Settlement} settlement */
  async #commit(sent, answer, settlement) {
    const { storage, clock } = this.#parts;
    const stored = await storage.commit(sent, answer, settlement, clock.now());
    // Storage now holds the rows in memory plus the answer's, which saves reading them all back.
    const inStep = stored && !answer.reset && this.#stored.cursor === sent;
    await (inStep ? this.#read(answer.cursor, this.#confirmed.with(answer.rows)) : this.#read());
    return stored;
  }

  /** Takes what storage holds, given that `known` are the rows at `cursor`. */
  async #read(cursor = this.#stored.cursor, known = this.#confirmed) {
    const { rows, ...stored } = await this.#parts.storage.read(cursor);
    this.#confirmed = rows ? new Rows().with(rows) : known;
    this.#stored = stored;
  }

  /** Runs `work` after all earlier work, so that an old read never replaces a newer one.
   * @template T @param {() => Promise<T>} work */
  #inTurn(work) {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => {});
    return turn;
  }

  /** @param {EngineEvent} event */
  #emit(event) {
    if (event.kind === "changed" || event.kind === "updated") this.#view = undefined;
    for (const listener of this.#listeners) listener(event);
  }
}
