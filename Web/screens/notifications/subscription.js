// Brings the browser's push subscription and the server's copy of it into line with what was chosen.

/** @import { Failure, Outcome } from "../household/server.js" */

export const KINDS = /** @type {const} */ (["atShop", "addedWhileShopping", "timer", "expiring"]);

/** @typedef {typeof KINDS[number]} Kind */
/** What the server knows of this device. @typedef {{key: string, subscribed: boolean, kinds: Kind[]}} Known */

/** How the last attempt ended. `noService`: the browser's push service gave no subscription.
 * `noWorker`: the app is not installed in the browser yet.
 * @typedef {{kind: "settled" | "noService" | "noWorker"} | Failure} Standing */

/**
 * @typedef {object} BrowserSubscription
 * @property {{applicationServerKey: ArrayBuffer | null}} options
 * @property {() => PushSubscriptionJSON} toJSON
 * @property {() => Promise<unknown>} unsubscribe
 */

/**
 * @typedef {object} Service
 * @property {() => Promise<BrowserSubscription | null>} getSubscription
 * @property {(options: PushSubscriptionOptionsInit) => Promise<BrowserSubscription>} subscribe
 */

/**
 * @typedef {object} Parts
 * @property {{value: Kind[] | null}} chosen Empty until the server has heard that all are off, and
 *   null from then on, as it is on a device that never chose any.
 * @property {() => Promise<Service | undefined>} service
 * @property {(method: string, body?: object) => Promise<Outcome<Known>>} ask The server.
 */

/** @param {string} base64url */
const bytesOf = (base64url) =>
  Uint8Array.from(
    atob(base64url.replaceAll("-", "+").replaceAll("_", "/")),
    (c) => c.charCodeAt(0),
  );

/** @param {BrowserSubscription} subscription @param {Uint8Array} key */
const isFor = ({ options }, key) =>
  new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)).join() === key.join();

export class Subscription {
  #parts;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** @type {Standing} */
  standing = { kind: "settled" };

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** Attempts take turns, so the last choice is the one that the server ends up with. Never rejects. */
  settle() {
    return this.#last = this.#last.then(async () => {
      this.standing = await this.#attempt().catch((error) => {
        console.warn(error);
        return /** @type {const} */ ({ kind: "noService" });
      });
    });
  }

  /** @returns {Promise<Standing>} */
  async #attempt() {
    const { chosen, ask } = this.#parts;
    if (chosen.value?.length === 0) return this.#end();
    const known = await ask("GET");
    if (known.kind !== "done") return known;
    // The browser's storage was erased, but not its cookie.
    if (known.body.subscribed) chosen.value ??= known.body.kinds;
    return chosen.value?.length ? this.#send(known.body) : { kind: "settled" };
  }

  /** @param {Known} known @returns {Promise<Standing>} */
  async #send({ key, subscribed }) {
    const { chosen, ask } = this.#parts;
    const service = await this.#parts.service();
    if (!service) return { kind: "noWorker" };
    const applicationServerKey = bytesOf(key);
    let held = await service.getSubscription();
    // The server drops one that the push service calls dead, while the browser may still offer it.
    if (!held || !subscribed || !isFor(held, applicationServerKey)) {
      await held?.unsubscribe();
      held = await service.subscribe({ userVisibleOnly: true, applicationServerKey });
    }
    const kinds = chosen.value;
    if (!kinds?.length) return this.#end();
    const { endpoint, keys } = held.toJSON();
    const sent = await ask("PUT", { endpoint, keys, kinds });
    return sent.kind === "done" ? { kind: "settled" } : sent;
  }

  /** The browser goes first, since that stops the notifications even if the server is out of reach.
   * @returns {Promise<Standing>} */
  async #end() {
    const { chosen, service, ask } = this.#parts;
    await service()
      .then(async (found) => (await found?.getSubscription())?.unsubscribe())
      .catch(console.warn);
    const sent = await ask("DELETE");
    if (sent.kind !== "done") return sent;
    if (chosen.value?.length === 0) chosen.value = null;
    return { kind: "settled" };
  }
}
