import { limits } from "./protocol.js";

/** @import { Answer, Change, Problem } from "./protocol.js" */

/** @typedef {{change: Change, problem?: Problem}} Refusal */

/**
 * What an answer means for the changes that were sent.
 * @typedef {object} Settlement
 * @property {Change[]} accepted They leave the outbox for the journal.
 * @property {Refusal[]} rejected They leave the outbox, and are parked.
 * @property {Refusal[]} yielded Those of `accepted` that gave way to someone else's.
 */

/** The head of the outbox that fits in one request; never empty unless the outbox is.
 * @param {Change[]} outbox */
export function nextBatch(outbox, atMost = limits.batchChanges) {
  const encoder = new TextEncoder();
  const batch = [];
  let bytes = 0;
  for (const change of outbox.slice(0, atMost)) {
    bytes += encoder.encode(JSON.stringify(change)).length + 1;
    if (bytes > limits.batchBytes && batch.length > 0) break;
    batch.push(change);
  }
  return batch;
}

/** @param {Change[]} sent @param {Answer} answer @returns {Settlement} */
export function settle(sent, answer) {
  const results = new Map(answer.reset ? [] : answer.results.map((result) => [result.id, result]));
  /** @param {string} status */
  const withStatus = (status) =>
    sent.filter((change) => results.get(change.id)?.status === status)
      .map((change) => ({ change, problem: results.get(change.id)?.problem }));
  return {
    accepted: sent.filter(({ id }) => results.has(id) && results.get(id)?.status !== "rejected"),
    rejected: withStatus("rejected"),
    yielded: withStatus("yielded"),
  };
}

/** Every string in the changes' arguments, and so every row id that they name.
 * @param {Change[]} changes @returns {Set<string>} */
export function namedIn(changes) {
  /** @param {unknown} value @returns {string[]} */
  const strings = (value) =>
    typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(strings);
  return new Set(changes.flatMap((change) => strings(change.args)));
}
