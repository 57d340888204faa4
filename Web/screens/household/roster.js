import { server } from "./server.js";

/** @import { View } from "../../sync/engine.js" */
/** @import { Outcome, Person } from "./server.js" */

/** The members with their devices. Devices are not synced, so they are fetched. */
export class Roster {
  /** @type {{kind: "loading"} | Outcome<{members: Person[]}>} */
  state = { kind: "loading" };
  #redraw;
  #fetchedFor = "";
  #requests = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.#redraw = redraw;
  }

  /** Fetches again after each sync, which follows every poke, and when the connection changes.
   * @param {View} view */
  follow({ connection, syncedAt }) {
    const moment = `${connection.kind}/${syncedAt}`;
    if (moment === this.#fetchedFor) return;
    this.#fetchedFor = moment;
    this.refresh();
  }

  async refresh() {
    const request = ++this.#requests;
    const outcome = await server.household();
    if (request !== this.#requests) return;
    this.state = outcome;
    this.#redraw();
  }
}
