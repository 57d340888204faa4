/** @import { Transport } from "../../Web/sync/courier.js" */
/** @import { Dice } from "./dice.js" */
/** @import { Credential, Larder } from "./larder.js" */

const IMPOSTORS = [{ status: 200, body: null }, { status: 200, body: {} }, {
  status: 401,
  body: null,
}];

/** Holds every message until the schedule moves it, so that one seed gives one order. */
export class Network {
  /** @type {(() => unknown)[]} */
  #inFlight = [];
  #larder;
  #dice;
  /** The probability of each kind of fault. */
  faultRate = 0.08;

  /** @param {Larder} larder @param {Dice} dice */
  constructor(larder, dice) {
    this.#larder = larder;
    this.#dice = dice;
  }

  get isQuiet() {
    return this.#inFlight.length === 0;
  }

  /** @param {Credential} credential @returns {Transport} */
  transport(credential) {
    return (request) =>
      new Promise((resolve, reject) => {
        const arrive = () => this.#larder.call("POST", "/api/sync", credential, request);
        this.#inFlight.push(async () => {
          if (this.#fault("requests dropped")) return reject(new Error("dropped"));
          if (this.#fault("portal replies")) return resolve(this.#dice.pick(IMPOSTORS));
          if (this.#fault("requests repeated")) this.#inFlight.push(arrive);
          const reply = await arrive();
          if (reply.body.reset) this.#dice.count("resets");
          if (reply.body.more) this.#dice.count("pages with more to come");
          this.#inFlight.push(() =>
            this.#fault("replies dropped") ? reject(new Error("dropped")) : resolve(reply)
          );
        });
      });
  }

  /** Moves any one message on, which delays all that were sent before it. */
  async step() {
    const index = this.#dice.below(this.#inFlight.length);
    if (index > 0) this.#dice.count("messages reordered");
    await this.#inFlight.splice(index, 1)[0]?.();
  }

  /** @param {string} what */
  #fault(what) {
    return this.#dice.happens(what, this.faultRate);
  }
}
