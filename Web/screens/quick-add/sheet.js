import { chip, chipRow } from "../../ui/chip.js";
import { emptyState } from "../../ui/empty.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { survivorOf } from "../items/known.js";
import { isDismissed } from "./changes.js";
import { nothingBought, PurchaseHistory } from "./history.js";

/** @import { Session } from "../../session.js" */
/** @import { RowOptions } from "../../ui/row.js" */
/** @import { Habit, Habits } from "./habits.js" */
/** @import { Thing } from "./offers.js" */
/** @import { Shelf } from "./quick-add.js" */

const text = words.quickAdd;
const TABS = /** @type {const} */ (["suggested", "mostBought", "history"]);

/** All suggestions with their reasons, the most bought items, and past trips. Opens when made. */
export class QuickAddSheet {
  #session;
  #habits;
  #add;
  #history;
  #panel;
  /** @type {typeof TABS[number]} */
  #tab = "suggested";
  /** Every suggestion shown since it opened, so that adding one moves none of the others.
   * @type {Map<string, Habit>} */
  #shown = new Map();

  /** @param {Session} session @param {Habits} habits @param {() => Shelf} shelf
   * @param {(name: string) => void} add */
  constructor(session, habits, shelf, add) {
    this.#session = session;
    this.#habits = habits;
    this.#add = add;
    this.#history = new PurchaseHistory(habits, session.draw);
    this.#panel = openPanel({
      title: text.title,
      head: () => chipRow(text.tabs, TABS.map((tab) => this.#tabChip(tab))),
      body: () => this.#body(shelf()),
    });
  }

  /** @param {typeof TABS[number]} tab */
  #tabChip(tab) {
    const onclick = (/** @type {Event} */ { currentTarget }) => {
      /** @type {Element} */ (currentTarget).scrollIntoView({ block: "nearest", inline: "center" });
      this.#tab = tab;
      this.#session.draw();
      this.#panel.scrollToTop();
    };
    return chip({ label: text[tab] }, { "aria-pressed": String(tab === this.#tab), onclick });
  }

  /** @param {Shelf} shelf */
  #body(shelf) {
    switch (this.#tab) {
      case "suggested":
        return this.#suggestions(shelf);
      case "mostBought": {
        const rows = this.#habits.mostBought.map((habit) =>
          this.#row(shelf, habit, { note: text.timesBought(habit, Date.now()) })
        );
        return rows.length > 0 ? section({ key: "mostBought", rows }) : nothingBought();
      }
      case "history":
        return this.#history.view(
          this.#session.view.rows,
          (thing, options) => this.#row(shelf, thing, options),
        );
    }
  }

  /** @param {Shelf} shelf */
  #suggestions(shelf) {
    for (const habit of shelf.offered) this.#shown.set(habit.item, habit);
    const offered = [...this.#shown.values()]
      .filter(({ item }) => !isDismissed(this.#session.view.rows, item)).map((habit) =>
        this.#row(shelf, habit, { note: text.reason(habit, Date.now()), menu: this.#menu(habit) })
      );
    const dismissed = shelf.dismissed.map(({ item, name }) => {
      const run = () => this.#session.submit([{ kind: "restoreSuggestion", args: { item } }]);
      const action = /** @type {const} */ ({ kind: "action", icon: "undo", run });
      return row({ key: item, title: name, detail: text.restore, action });
    });
    return [
      offered.length > 0
        ? section({ key: "suggested", rows: offered })
        : emptyState({ icon: "sparkle", title: text.nothingTitle, text: text.nothing }),
      dismissed.length > 0 && section({ key: "dismissed", title: text.dismissed, rows: dismissed }),
    ];
  }

  /** @param {Habit} habit @returns {RowOptions["menu"]} */
  #menu({ item, name }) {
    const run = () =>
      this.#session.submitWithUndo(
        { kind: "dismissSuggestion", args: { item } },
        text.wasDismissed(name),
        { kind: "restoreSuggestion", args: { item } },
      );
    return {
      label: words.list.lineOptions(name),
      items: () => [[{ kind: "action", icon: "close", label: text.dismiss, run }]],
    };
  }

  /** A row that adds its thing, or says that it is on the list.
   * @param {Shelf} shelf @param {Thing} thing @param {Partial<RowOptions>} options */
  #row({ isListed }, thing, options) {
    const listed = isListed(thing);
    // A past line may be called "Tomatoes" and be of the item "Canned tomatoes".
    const name = survivorOf(this.#session.view.rows, thing.item)?.name ?? thing.name;
    return row({
      key: thing.item,
      title: name,
      action: { kind: "add", added: listed, label: text.listed, run: () => this.#add(name) },
      ...options,
    });
  }
}
