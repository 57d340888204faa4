import { emptyState } from "../../ui/empty.js";
import { notice } from "../../ui/notice.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { explain } from "../household/server.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Failure } from "../household/server.js" */
/** @import { Habits, PastTrip } from "./habits.js" */

const text = words.quickAdd;

/** The household's trips, a page at a time. It starts with those that this device last saw. */
export class PurchaseHistory {
  #habits;
  #redraw;
  #pages;
  /** @type {{kind: "fetching" | "done"} | Failure} */
  #state = { kind: "done" };

  /** @param {Habits} habits @param {() => void} redraw */
  constructor(habits, redraw) {
    this.#habits = habits;
    this.#redraw = redraw;
    this.#pages = habits.latestTrips ?? { trips: [], more: false };
    this.#fetchAfter([]);
  }

  /** @param {(line: PastTrip["lines"][number], trip: PastTrip) => Child} rowOf */
  view(rowOf) {
    const { trips, more } = this.#pages;
    const state = this.#state;
    const earlier = row({
      key: "earlier",
      title: state.kind === "fetching" ? text.fetching : text.earlier,
      action: { kind: "action", icon: "clock", run: () => this.#fetchAfter(trips) },
    });
    return [
      trips.map((trip) =>
        section({
          key: trip.id,
          title: text.trip(new Date(trip.at), trip.storeName),
          rows: trip.lines.map((line) => rowOf(line, trip)),
        })
      ),
      more && section({ key: "earlier", rows: earlier }),
      (state.kind === "unreachable" || state.kind === "refused") &&
      notice({ tone: "advice", text: explain(state) }),
      state.kind === "done" && trips.length === 0 && nothingBought(),
    ];
  }

  /** @param {PastTrip[]} shown */
  async #fetchAfter(shown) {
    if (this.#state.kind === "fetching") return;
    this.#state = { kind: "fetching" };
    const outcome = await this.#habits.pastTrips(shown.at(-1)?.id);
    this.#state = outcome;
    if (outcome.kind === "done") {
      this.#pages = { trips: [...shown, ...outcome.body.trips], more: outcome.body.more };
    }
    this.#redraw();
  }
}

export const nothingBought = () =>
  emptyState({ icon: "basket", title: text.nothingBoughtTitle, text: text.nothingBought });
