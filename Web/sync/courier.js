/** @import { SyncRequest } from "./protocol.js" */
/** @import { Clock } from "./schedule.js" */

/** @typedef {{status: number, body: unknown}} Reply */
/** Rejects when there is no reply in good time.
 * @typedef {(request: SyncRequest, signal: AbortSignal) => Promise<Reply>} Transport */

/** A request that is merely on its way when it is hurried gets this long to come back. */
const GRACE = 1000;

/** Carries one request at a time, and gets it past a connection that has stalled. */
export class Courier {
  #parts;
  /** Sends a second copy of the request that is out, after the grace. */
  hurry = () => {};

  /** @param {{transport: Transport, clock: Clock}} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /** Resolves with the first reply, or with nothing once every copy has failed. The first copy is
   * never given up for a later one, or frequent pokes would starve a connection that is only slow.
   * @param {SyncRequest} request @returns {Promise<Reply | undefined>} */
  deliver(request) {
    const { transport, clock } = this.#parts;
    return new Promise((resolve) => {
      /** @type {Set<AbortController>} */
      const copies = new Set();
      /** @type {(() => void) | undefined} */
      let cancelGrace;

      /** @param {Reply} [reply] */
      const finish = (reply) => {
        this.hurry = () => {};
        cancelGrace?.();
        for (const copy of copies) copy.abort();
        copies.clear();
        resolve(reply);
      };
      const send = async () => {
        const copy = new AbortController();
        copies.add(copy);
        const reply = await transport(request, copy.signal).catch(() => undefined);
        if (copies.delete(copy) && (reply || copies.size === 0)) finish(reply);
      };
      const sendAgain = () => {
        cancelGrace = undefined;
        const [, spare] = copies;
        copies.delete(spare);
        spare?.abort();
        send();
      };

      this.hurry = () => void (cancelGrace ??= clock.after(GRACE, sendAgain));
      send();
    });
  }
}
