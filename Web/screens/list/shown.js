import { limits } from "../../sync/protocol.js";
import { Preference } from "../../ui/preference.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { today } from "../plan/days.js";
import { pricing } from "../prices/changes.js";
import { spentText } from "../prices/summary.js";
import { shows } from "../settings/choices.js";
import { openNeeds } from "./changes.js";
import { asSeen, idsOf, linesOf } from "./lines.js";
import { afterTick, atHome, following, inTripOrder } from "./trip.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Need, Store } from "../../sync/protocol.js" */
/** @import { Line } from "./lines.js" */
/** @import { Trip } from "./trip.js" */

/** With `asTyped`, the text is known to be all name. `price` is in minor units.
 * @typedef {{text: string, asTyped?: boolean, amount?: string, price?: number}} NewItem */

/** By store. @type {Preference<Record<string, Trip>>} */
const trips = new Preference("trips", {});

/** Offers to undo a removal. `restore` brings needs back unticked, so ticked ones are ticked again.
 * @param {Session} session @param {Store} store @param {string} name
 * @param {Need[]} removed Of one line, as they were before. */
export function offerRestore(session, store, name, removed) {
  const ids = removed.map(({ id }) => id);
  async function run() {
    const [restore] = await session.submit([{ kind: "restore", args: { ids } }]) ?? [];
    if (!restore || removed[0].state !== "checked") return;
    const needs = ids.map((id) => ({ id, seen: restore.id }));
    const args = { store: store.id, needs, at: Date.now(), day: today() };
    await session.submit([{ kind: "check", args }]);
  }
  showToast(words.list.removed(name), { label: words.undo, run });
}

/** One store's lines as they are drawn, and what the user can do to them. Changes name the needs
 * that were on screen, never ones that arrived since. */
export class ShownList {
  #session;

  /** @param {Session} session @param {Store} store */
  constructor(session, store) {
    this.#session = session;
    this.store = store;
    const now = Date.now();
    const { rows, member } = session.view;
    this.lines = inTripOrder(this.#trip, linesOf(rows, store, member), now);
    this.#trip = following(this.#trip, this.lines, now);
    this.ticked = this.lines.filter((line) => line.checked);
    /** How many lines are still to get. */
    this.left = this.lines.length - this.ticked.length;
  }

  /** What the user is doing with the list. */
  get activity() {
    if (this.lines.length === 0) return "empty";
    return this.#trip.kind === "shopping" ? "shopping" : "planning";
  }

  get #trip() {
    return trips.value[this.store.id] ?? atHome;
  }

  set #trip(trip) {
    trips.value = { ...trips.value, [this.store.id]: trip };
  }

  /** Resolves with what went wrong, if anything. Adding several items can always be undone.
   * @param {(NewItem & {id: string})[]} items @param {string} note @param {"undoable"} [manner] */
  async add(items, note, manner) {
    const { rows } = this.#session.view;
    const open = openNeeds(rows, this.store.list).length;
    if (open + items.length > limits.openNeeds) return words.add.listFull(limits.openNeeds);
    const shared = { store: this.store.id, ...(note && { note }) };
    /** @type {Intent[]} */
    const adds = items.map(({ price: _, ...item }) => (
      { kind: "addItem", args: { ...item, ...shared } }
    ));
    const prices = items.flatMap(({ id, price }) =>
      price === undefined ? [] : pricing(rows, this.store, [id], price)
    );
    const changes = await this.#session.submit([...adds, ...prices]);
    if (!changes) return words.notSaved;
    if (items.length === 1 && manner !== "undoable") return;
    const needs = items.map(({ id }, index) => ({ id, seen: changes[index].id }));
    this.#session.offerUndo(words.add.added(items.length), { kind: "remove", args: { needs } });
  }

  /** @param {Line} line */
  toggle(line) {
    if (line.checked) {
      return this.#session.submit([{ kind: "uncheck", args: { ids: idsOf(line) } }]);
    }
    const at = Date.now();
    this.#trip = afterTick(this.lines, at);
    const args = { store: this.store.id, needs: asSeen(line), at, day: today(at) };
    return this.#session.submit([{ kind: "check", args }]);
  }

  /** @param {Line} line */
  async remove(line) {
    if (!await this.#session.submit([{ kind: "remove", args: { needs: asSeen(line) } }])) return;
    offerRestore(this.#session, this.store, line.name, line.needs);
  }

  /** @param {Store} store One with another list. @param {Line} line */
  moveTo(store, line) {
    const ids = idsOf(line);
    return this.#session.submitWithUndo(
      { kind: "moveToStore", args: { ids, store: store.id } },
      words.list.movedTo(line.name, store.name),
      { kind: "moveToStore", args: { ids, store: this.store.id } },
    );
  }

  finish() {
    const { ticked } = this;
    const spent = shows("prices") && spentText(this.#session.view.rows, this.store, ticked);
    const ids = ticked.flatMap(idsOf);
    this.#trip = atHome;
    return this.#session.submitWithUndo(
      { kind: "finishTrip", args: { store: this.store.id, ids } },
      [words.list.cleared(ticked.length), spent].filter(Boolean).join(" · "),
      { kind: "restore", args: { ids } },
    );
  }

  /** Puts `line` between `above` and `below`, the lines on either side of where it was dropped.
   * @param {Line} line @param {Line[]} above @param {Line[]} below */
  move(line, above, below) {
    // The ticked and the unticked line of one item share a place, so neither anchors the other.
    const isOther = (/** @type {Line} */ other) => other.item !== line.item;
    const [after, before] = [above.findLast(isOther)?.id, below.find(isOther)?.id];
    if (!after && !before) return;
    const order = this.lines.filter(isOther);
    order.splice(order.findIndex(({ id }) => id === after) + 1, 0, line);
    this.#trip = following(this.#trip, order, Date.now());
    const member = this.#session.view.member ?? undefined;
    const args = { store: this.store.id, id: line.id, after, before, member };
    return this.#session.submit([{ kind: "moveItem", args }]);
  }
}
