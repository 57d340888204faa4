// The calls that cannot wait in the outbox, because they deal in secrets and in who may sign in.

import { ownZone } from "../../sync/zone.js";
import { isProblem } from "../../sync/protocol.js";
import { words } from "../../words.js";

/** @import { Problem } from "../../sync/protocol.js" */

/** @typedef {{id: string, name: string, kind: "browser" | "program", current: boolean,
 *   createdAt: string, lastSeenAt: string}} Device */
/** @typedef {{id: string, name: string, you: boolean, devices: Device[]}} Person */
/** @typedef {{link: string, code: string, linkExpiresAt: string, codeExpiresAt: string,
 *   qr: string[]}} Invite */

/** @typedef {{kind: "refused", problem: Problem} | {kind: "unreachable"}} Failure */
/** @template T @typedef {{kind: "done", body: T} | Failure} Outcome */

const TIMEOUT = 15_000;

/** Never rejects. `field` tells the server's answer from a captive portal's.
 * @template T @param {string} method @param {string} path
 * @param {{body?: object, field?: string, patience?: number}} options A `Blob` is sent as it is.
 * @returns {Promise<Outcome<T>>} */
export async function call(method, path, { body, field, patience = TIMEOUT }) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), patience);
  try {
    const response = await fetch(path, {
      method,
      ...body instanceof Blob ? { body } : {
        headers: { "Content-Type": "application/json" },
        body: body && JSON.stringify(body),
      },
      signal: controller.signal,
    });
    const answer = await response.json();
    if (isProblem(answer)) return { kind: "refused", problem: answer };
    const isOurs = response.ok && (field === undefined || field in answer);
    return isOurs ? { kind: "done", body: answer } : { kind: "unreachable" };
  } catch {
    return { kind: "unreachable" };
  } finally {
    clearTimeout(timer);
  }
}

export const server = {
  /** @returns {Promise<Outcome<{members: Person[]}>>} */
  household: () => call("GET", "/api/v1/household", { field: "members" }),

  /** @param {"member" | "device"} kind @returns {Promise<Outcome<Invite>>} */
  invite: (kind) => call("POST", "/api/v1/invites", { body: { for: kind }, field: "qr" }),

  /** @param {string} invite @param {string} [name] @returns {Promise<Outcome<unknown>>} */
  join: (invite, name) =>
    call("POST", "/api/join", { body: { invite, name, timeZone: ownZone() }, field: "member" }),

  /** @param {string} name @returns {Promise<Outcome<{id: string, token: string}>>} */
  token: (name) => call("POST", "/api/v1/tokens", { body: { name }, field: "token" }),

  /** @param {string} device @returns {Promise<Outcome<unknown>>} */
  revoke: (device) => call("DELETE", `/api/v1/devices/${encodeURIComponent(device)}`, {}),

  /** @returns {Promise<Outcome<unknown>>} */
  leave: () => call("POST", "/api/v1/household/leave", { body: {} }),
};

/** @param {Failure} failure */
export const explain = (failure) =>
  failure.kind === "refused" ? words.problem(failure.problem) : words.unreachable;

/** @param {Outcome<unknown>} outcome @param {...string} codes */
export const isRefusal = (outcome, ...codes) =>
  outcome.kind === "refused" && codes.includes(outcome.problem.code);

/** The server counts attempts only against secrets that are no good.
 * @param {Outcome<unknown>} outcome */
export const isSignedOut = (outcome) => isRefusal(outcome, "unauthorized", "too_many_attempts");
