import { answerQuestion, prune, wipe } from "./decisions.js";
import { Exchange } from "./exchange.js";
import { inheritedChanges, ownChanges, questionOf } from "./ledger.js";
import { Mirror } from "./mirror.js";
import { mintId } from "./protocol.js";
import { replay } from "./replica.js";
import { Schedule } from "./schedule.js";

/** @import { Transport } from "./courier.js" */
/** @import { Decision, Question, Storage } from "./ledger.js" */
/** @import { Refusal } from "./outbox.js" */
/** @import { Change, Problem, Row } from "./protocol.js" */
/** @import { Reducer, Rows } from "./replica.js" */
/** @import { Clock } from "./schedule.js" */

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

/**
 * @typedef {object} View
 * @property {Rows} rows
 * @property {number} waiting The changes that the server lacks, a question's included.
 * @property {Refusal[]} parked
 * @property {Connection} connection
 * @property {string | null} member
 * @property {number | null} syncedAt When the rows were last complete, by the device's clock.
 * @property {Question | null} question While it is open the outbox is held.
 */

/**
 * @typedef {object} Parts
 * @property {Storage} storage
 * @property {Transport} transport
 * @property {Clock} clock
 * @property {() => number} random
 * @property {Record<string, Reducer>} reducers
 * @property {string | null} [release] Every row is fetched again when it is a new one.
 */

/** One tab's side of the sync protocol. It reaches the world only through its parts. */
export class Engine {
  #parts;
  #mirror;
  #exchange;
  #schedule;
  /** On screen already, and on their way into the outbox. @type {Change[]} */
  #saving = [];
  /** @type {Connection} */
  #connection = { kind: "starting" };
  /** @type {View | undefined} */
  #view;
  /** @type {((event: EngineEvent) => void)[]} */
  #listeners = [];

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    this.#mirror = new Mirror(parts.storage, parts.reducers);
    this.#exchange = new Exchange(parts, this.#mirror, (event) => this.#emit(event));
    this.#schedule = new Schedule(() => this.#round(), parts);
  }

  /** @returns {View} */
  get view() {
    if (this.#view) return this.#view;
    const { ledger, rows } = this.#mirror;
    const { member, syncedAt, restored } = ledger.standing;
    const unsent = [...restored, ...ownChanges(ledger), ...this.#saving];
    const pending = [...new Map(unsent.map((change) => [change.id, change])).values()];
    return this.#view = {
      rows: replay(rows, pending, this.#parts.reducers),
      waiting: pending.length + inheritedChanges(ledger).length,
      parked: ledger.parked,
      connection: this.#connection,
      member,
      syncedAt,
      question: questionOf(ledger),
    };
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
    await this.#mirror.refresh().catch(() => this.#connection = { kind: "storageFailed" });
    this.#emit({ kind: "updated" });
  }

  /** Resolves when the view has the rows of these lazy types, which it then keeps up to date. Until
   * then it has only those that the outbox makes. Rejects if they cannot be read.
   * @param {string[]} types */
  async include(types) {
    if (types.every((type) => this.#mirror.holds(type))) return;
    await this.#mirror.refresh(types);
    this.#emit({ kind: "updated" });
  }

  /** Shows the changes at once and resolves when they are in the outbox. If they cannot be stored
   * it takes them off the screen again and rejects.
   * @param {Omit<Change, "id">[]} intents @param {string} [unpark] @returns {Promise<Change[]>} */
  async submit(intents, unpark) {
    const changes = intents.map(({ kind, args }) => ({ id: this.newId(), kind, args }));
    const { member } = this.#mirror.ledger.standing;
    const entries = changes.map((change) => ({ change, member }));
    const stopSaving = () => this.#saving = this.#saving.filter((c) => !changes.includes(c));
    this.#saving = [...this.#saving, ...changes];
    const written = this.#parts.storage.enqueue(entries, unpark);
    this.#emit({ kind: "changed" });
    try {
      await written;
    } catch (error) {
      stopSaving();
      this.#emit({ kind: "changed" });
      throw error;
    }
    this.#emit({ kind: "stored" });
    // The changes are safe even if reading back fails, and the sync below reports that.
    await this.#mirror.refresh().catch(() => {
      const { ledger } = this.#mirror;
      this.#mirror.ledger = { ...ledger, outbox: [...ledger.outbox, ...entries] };
    });
    stopSaving();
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

  /** Settles the view's question. Changes that are sent keep their ids, and go first. Of those that
   * are left, restored ones are dropped, and another member's are kept for that member.
   * @param {"send" | "leave"} choice */
  async answer(choice) {
    const { question } = this.view;
    if (!question) return;
    await this.#change(answerQuestion(question, choice));
    this.sync();
  }

  /** Empties everything that is stored, unsent changes included. */
  wipe() {
    return this.#change(wipe);
  }

  /** Makes room in storage.
   * @param {(row: Row) => boolean} isSpent */
  async prune(isSpent) {
    await this.#parts.storage.update(prune(isSpent, this.#parts.clock.now()));
  }

  /** Syncs until nothing is left or an attempt fails, then sets a timer for the next time. A call
   * during a sync asks for one more round. Never rejects. */
  sync() {
    return this.#schedule.run();
  }

  /** Syncs on a sign that the network works, without waiting for a request that has stalled. */
  nudge() {
    this.#exchange.hurry();
    return this.sync();
  }

  async #round() {
    const outcome = await this.#exchange.round().catch(() => undefined);
    this.#connection = outcome?.connection ?? { kind: "storageFailed" };
    this.#emit({ kind: "updated" });
    return outcome?.next ?? "soon";
  }

  /** @param {Decision} decision */
  async #change(decision) {
    await this.#mirror.update(decision);
    this.#emit({ kind: "changed" });
    this.#emit({ kind: "stored" });
  }

  /** @param {EngineEvent} event */
  #emit(event) {
    if (event.kind === "changed" || event.kind === "updated") this.#view = undefined;
    for (const listener of this.#listeners) listener(event);
  }
}
