// What the household tends to buy. The server works it out on request, so it is not among the
// synced rows, and the last answers are kept for when there is no signal.

import { whenShown } from "../../install/shown.js";
import { Preference } from "../../ui/preference.js";
import { activeMembers } from "../household/changes.js";
import { call } from "../household/server.js";
import { boughtNeeds } from "./offers.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { Outcome } from "../household/server.js" */

/** @typedef {{item: string, name: string, purchases: number, lastBought: string | null,
 *   usualDays: number | null}} Habit */
/** `knewOf` holds the needs that had been bought by then.
 * @typedef {{suggestions: Habit[], knewOf: string[]}} Suggested */
/** Money is absent from what an older release kept.
 * @typedef {{id: string, storeName: string, member: string, at: string,
 *   spent?: {minor: number, currency: string, unpriced: number} | null,
 *   lines: {item: string, name: string, amount: string | null, price?: number | null}[]}} PastTrip */
/** @typedef {{trips: PastTrip[], more: boolean}} PastTrips */
/** @typedef {{household: string, byStore: Record<string, Suggested>, mostBought: Habit[],
 *   latest?: PastTrips}} Answers */

const FRESH_FOR = 15 * 60_000;

/** @type {Answers} */
const NOTHING = { household: "", byStore: {}, mostBought: [] };

export class Habits {
  #session;
  #kept = new Preference("habits", NOTHING);
  /** The state of things when the server was last asked, and when to ask again regardless. */
  #asked = { about: "", until: 0 };

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get mostBought() {
    return this.#kept.value.mostBought;
  }

  /** The first page of the history, as it was last seen. */
  get latestTrips() {
    return this.#kept.value.latest;
  }

  /** @param {Store} store @returns {Suggested | undefined} */
  suggestedFor(store) {
    return this.#kept.value.byStore[store.id];
  }

  /** Drops another household's answers, and asks for new ones when they may have changed.
   * @param {Store} store */
  follow(store) {
    const { rows, member, connection, waiting } = this.#session.view;
    // A phone is not told its household's id, but joining or leaving one changes who is in it.
    const household = [member, ...activeMembers(rows).map(({ id }) => id).sort()].join();
    if (household !== this.#kept.value.household) this.#kept.value = { ...NOTHING, household };
    if (connection.kind !== "online" || waiting > 0) return;
    const bought = boughtNeeds(rows).map(({ id }) => id);
    const merged = rows.all("item").filter(({ state }) => state === "merged");
    const about = [household, store.id, store.list, bought.length, merged.length].join();
    if (about === this.#asked.about && Date.now() < this.#asked.until) return;
    this.#asked = { about, until: Date.now() + FRESH_FOR };
    this.#refresh(store, bought);
  }

  /** @param {string} [before] A trip. @returns {Promise<Outcome<PastTrips>>} */
  async pastTrips(before) {
    const { household } = this.#kept.value;
    const query = before ? `?before=${before}` : "";
    /** @type {Outcome<PastTrips>} */
    const outcome = await call("GET", `/api/v1/purchases${query}`, { field: "trips" });
    if (outcome.kind === "done" && !before && household === this.#kept.value.household) {
      this.#kept.value = { ...this.#kept.value, latest: outcome.body };
    }
    return outcome;
  }

  /** @param {Store} store @param {string[]} knewOf */
  async #refresh({ id }, knewOf) {
    const asked = this.#asked;
    const { household } = this.#kept.value;
    await whenShown();
    /** @type {[Outcome<{suggestions: Habit[]}>, Outcome<{items: Habit[]}>]} */
    const [likely, top] = await Promise.all([
      call("GET", `/api/v1/stores/${id}/suggestions?all=true`, { field: "suggestions" }),
      call("GET", "/api/v1/purchases/top", { field: "items" }),
    ]);
    const kept = this.#kept.value;
    if (asked !== this.#asked || household !== kept.household) return;
    if (likely.kind !== "done" || top.kind !== "done") return void (asked.until = 0);
    const byStore = { ...kept.byStore, [id]: { suggestions: likely.body.suggestions, knewOf } };
    this.#kept.value = { ...kept, byStore, mostBought: top.body.items };
    this.#session.draw();
  }
}
