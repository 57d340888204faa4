import { emptyState } from "../../ui/empty.js";
import { notice } from "../../ui/notice.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { explain } from "../household/server.js";
import { swapMarks } from "../list/amount.js";
import { currencyOf, formatMoney } from "../prices/money.js";
import { shows } from "../settings/choices.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { RowOptions } from "../../ui/row.js" */
/** @import { Failure } from "../household/server.js" */
/** @import { Habits, PastTrip } from "./habits.js" */
/** @import { Thing } from "./offers.js" */

/** @typedef {(thing: Thing, options: Partial<RowOptions>) => Child} RowOf */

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

  /** @param {Rows} rows @param {RowOf} rowOf */
  view(rows, rowOf) {
    const { trips, more } = this.#pages;
    const state = this.#state;
    const earlier = row({
      key: "earlier",
      title: state.kind === "fetching" ? text.fetching : text.earlier,
      action: { kind: "action", icon: "clock", run: () => this.#fetchAfter(trips) },
    });
    return [
      trips.map((trip) => tripSection(rows, trip, rowOf)),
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

/** @param {Rows} rows @param {PastTrip} trip @param {RowOf} rowOf */
function tripSection(rows, { id, at, storeName, spent, lines }, rowOf) {
  // What was kept for when there is no signal may be from before the currency was changed.
  const money = shows("prices") && spent?.currency === currencyOf(rows) && spent;
  const total = money && words.prices.spent(formatMoney(rows, money.minor));
  const unpriced = money && money.unpriced > 0 && words.prices.unpriced(money.unpriced);
  return section({
    key: id,
    title: [text.trip(new Date(at), storeName), total, unpriced].filter(Boolean).join(" · "),
    rows: lines.map(({ item, name, amount, price }) =>
      rowOf({ item, name }, {
        key: `${id}/${item}`,
        detail: shows("amounts") && amount && swapMarks(amount) || undefined,
        subdetail: money && typeof price === "number" ? formatMoney(rows, price) : undefined,
      })
    ),
  });
}

export const nothingBought = () =>
  emptyState({ icon: "basket", title: text.nothingBoughtTitle, text: text.nothingBought });
