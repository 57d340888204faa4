import { Courier } from "./courier.js";
import { park, storeAnswer } from "./decisions.js";
import { ownChanges, questionOf } from "./ledger.js";
import { nextBatch, settle } from "./outbox.js";
import { isAnswer, isProblem, limits } from "./protocol.js";

/** @import { Reply } from "./courier.js" */
/** @import { Connection, EngineEvent, Parts } from "./engine.js" */
/** @import { Mirror } from "./mirror.js" */
/** @import { Change, Problem, SyncRequest } from "./protocol.js" */
/** @import { NextRound } from "./schedule.js" */

/**
 * How one request ended. `stale`: nothing was stored, and the request is to be made afresh.
 * @typedef {{kind: "answered", unfinished: boolean} | {kind: "stale"}
 *   | {kind: "failed", reply: Reply | undefined, changes: Change[]}} Attempt
 */

/** @typedef {{connection: Connection, next: NextRound}} Outcome */

/** For a proxy's 413, which comes without a problem of Larder's. @type {Problem} */
const TOO_LARGE = {
  code: "body_too_large",
  cause: "This change is too large to reach the server.",
  remedy: "Shorten it, or let the proxy in front of Larder take larger requests.",
};

/** What to ask the server next, and what to make of its reply. */
export class Exchange {
  #parts;
  #mirror;
  #emit;
  #courier;
  #batchSize = limits.batchChanges;
  /** The revision at which a reset was heard of. */
  #resetAt = -1;
  /** Null once the rows are this release's, so that tabs of two releases do not take turns. */
  #awaitedRelease;

  /** @param {Parts} parts @param {Mirror} mirror @param {(event: EngineEvent) => void} emit */
  constructor(parts, mirror, emit) {
    this.#parts = parts;
    this.#mirror = mirror;
    this.#emit = emit;
    this.#courier = new Courier(parts);
    this.#awaitedRelease = parts.release ?? null;
  }

  hurry() {
    this.#courier.hurry();
  }

  /** Rejects only if storage does.
   * @returns {Promise<Outcome>} */
  async round() {
    const attempt = await this.#attempt(this.#batchSize);
    if (attempt.kind !== "failed") {
      const next = attempt.kind === "stale" || attempt.unfinished ? "now" : "later";
      if (next === "later") this.#batchSize = limits.batchChanges;
      return { connection: { kind: "online" }, next };
    }
    const { reply, changes } = attempt;
    const connection = connectionAfter(reply);
    if (connection.kind === "signedOut") return { connection, next: "later" };
    const batchRefused = reply && reply.status >= 400 && reply.status !== 429 && changes.length > 0;
    if (!batchRefused) return { connection, next: "soon" };

    const problem = contentProblem(reply);
    if (problem && changes.length > 1) {
      this.#batchSize = Math.ceil(changes.length / 2);
      return { connection: { kind: "online" }, next: "now" };
    }
    // Rows still come. And a change is to blame only if the request is taken without it.
    if (!await this.#pull() || !problem) return { connection, next: "soon" };
    await this.#mirror.update(park({ change: changes[0], problem }));
    this.#emit({ kind: "stored" });
    this.#batchSize = limits.batchChanges;
    return { connection: { kind: "online" }, next: "now" };
  }

  /** Gets every page without sending changes, and tells whether that worked. */
  async #pull() {
    while (true) {
      const attempt = await this.#attempt(0);
      if (attempt.kind === "failed") return false;
      if (attempt.kind === "answered" && !attempt.unfinished) return true;
    }
  }

  /** @param {number} batchSize @returns {Promise<Attempt>} */
  async #attempt(batchSize) {
    const { request, revision, checked } = await this.#prepare(batchSize);
    const reply = await this.#courier.deliver(request);
    if (reply?.status !== 200 || !isAnswer(reply.body)) {
      return { kind: "failed", reply, changes: request.changes };
    }
    const answer = reply.body;
    // A reset is stored only together with what the log lacks. Until then the old cursor stays, so
    // every tab, after any lost reply or reload, is told of the reset again and applies nothing.
    if (answer.reset && !checked) {
      this.#resetAt = revision;
      return { kind: "stale" };
    }
    const settlement = settle(request.changes, answer);
    const stores = this.#mirror.rows.table("store");
    const everyRow = request.snapshot || request.cursor === null || answer.reset;
    const stored = await this.#mirror.update(storeAnswer({
      revision,
      answer,
      settlement,
      checked,
      sameHousehold: answer.rows.some(({ type, id }) => type === "store" && stores.has(id)),
      release: everyRow ? this.#awaitedRelease : null,
      now: this.#parts.clock.now(),
    }));
    if (!stored) return { kind: "stale" };
    this.#resetAt = -1;
    this.#emit({ kind: "stored" });
    for (const refusal of settlement.yielded) this.#emit({ kind: "yielded", refusal });
    const answeredAny = settlement.accepted.length + settlement.rejected.length > 0;
    const draining = (answeredAny || checked !== undefined) && this.#batch(batchSize).length > 0;
    return { kind: "answered", unfinished: answer.more || draining };
  }

  /** @param {number} batchSize */
  async #prepare(batchSize) {
    await this.#mirror.refresh();
    const { revision, cursor, member, release, restored } = this.#mirror.ledger.standing;
    if (release === this.#awaitedRelease) this.#awaitedRelease = null;
    // An open question is checked each time, since a later restore may bring its changes back.
    const checking = this.#resetAt === revision || restored.length > 0;
    /** @type {SyncRequest} */
    const request = { cursor, changes: checking ? [] : this.#batch(batchSize) };
    if (member !== null) request.member = member;
    if (cursor !== null && this.#awaitedRelease !== null) request.snapshot = true;
    const checked = checking
      ? (await this.#parts.storage.readJournal()).slice(-limits.journalChanges)
      : undefined;
    if (checked) request.journal = checked.map(({ change }) => change.id);
    return { request, revision, checked };
  }

  /** @param {number} size */
  #batch(size) {
    const { ledger } = this.#mirror;
    return questionOf(ledger) ? [] : nextBatch(ownChanges(ledger), size);
  }
}

/** Only Larder's own words count, as a proxy or a portal may send any status.
 * @param {Reply | undefined} reply @returns {Connection} */
function connectionAfter(reply) {
  if (!reply || !isProblem(reply.body)) return { kind: "offline" };
  const signedOut = reply.status === 401 && reply.body.code === "unauthorized";
  return signedOut ? { kind: "signedOut" } : { kind: "refused", problem: reply.body };
}

/** Why a request was refused, if sending the same again can never work.
 * @param {Reply} reply */
function contentProblem({ status, body }) {
  if (isProblem(body)) return status === 400 || status === 413 ? body : undefined;
  return status === 413 ? TOO_LARGE : undefined;
}
