import { isSpent, reducers } from "../../Web/features.js";
import { Engine } from "../../Web/sync/engine.js";
import { LAZY_TYPES } from "../../Web/sync/lazy.js";
import { MemoryStorage } from "../../Web/sync/memory.js";

/** @import { Transport } from "../../Web/sync/courier.js" */
/** @import { Dice } from "./dice.js" */
/** @import { Credential } from "./larder.js" */

/** @typedef {{engine: Engine, timers: Set<() => void>}} Tab */

/** Tabs that share a storage, a cookie and a clock. */
export class Phone {
  storage = new MemoryStorage();
  /** @type {Tab[]} */
  tabs = [];
  now = Date.UTC(2026, 0, 1);
  release = 1;
  #dice;

  /** @param {Credential} credential @param {Transport} transport @param {Dice} dice */
  constructor(credential, transport, dice) {
    this.credential = credential;
    this.transport = transport;
    this.#dice = dice;
  }

  /** Launches the app in a tab. What ran there before never hears from the network again.
   * @param {number} slot */
  async open(slot) {
    /** @type {Tab["timers"]} */
    const timers = new Set();
    const isOpen = () => this.tabs[slot].timers === timers;
    const engine = new Engine({
      storage: this.storage,
      transport: async (request, signal) => {
        const reply = this.transport(request, signal);
        await reply.catch(() => {});
        return isOpen() ? reply : new Promise(() => {});
      },
      clock: {
        now: () => this.now,
        after: (_, run) => (timers.add(run), () => timers.delete(run)),
      },
      random: this.#dice.random,
      reducers,
      release: `${this.release}`,
    });
    this.tabs[slot] = { engine, timers };
    engine.listen(({ kind }) => {
      if (kind !== "stored") return;
      for (const other of this.tabs) if (other.engine !== engine) other.engine.load();
    });
    await engine.load();
    await engine.prune(isSpent);
    engine.sync();
    // As if a recipe screen were opened while the first sync is on its way.
    await engine.include(LAZY_TYPES);
  }
}
