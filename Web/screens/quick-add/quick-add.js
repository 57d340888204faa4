import { iconButton } from "../../ui/button.js";
import { chip, chipRow } from "../../ui/chip.js";
import { isTouching, onRelease } from "../../ui/pointer.js";
import { words } from "../../words.js";
import { openNeeds } from "../list/changes.js";
import { vouchedFor } from "../pantry/vouched.js";
import { shows } from "../settings/choices.js";
import { askedForBy, offers } from "./offers.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { Habit, Habits } from "./habits.js" */
/** @import { Thing } from "./offers.js" */

/**
 * What Quick Add has for one store at one moment.
 * @typedef {object} Shelf
 * @property {Habit[]} offered
 * @property {Habit[]} dismissed
 * @property {(thing: Thing) => boolean} isListed
 */

const text = words.quickAdd;
const MOST_CHIPS = 12;
/** How long after the last touch a tapped chip keeps its place. */
const LINGER = 3000;

/** The chips above the add bar, and the way to the full sheet. */
export class QuickAdd {
  #session;
  #habits;
  #add;
  /** @type {Habit[]} */
  #chips = [];
  /** While it is set, the chips stay as they are. @type {ReturnType<typeof setTimeout> | undefined} */
  #hold;
  #store = "";

  /** @param {Session} session @param {Habits} habits @param {(name: string) => void} add */
  constructor(session, habits, add) {
    this.#session = session;
    this.#habits = habits;
    this.#add = add;
    onRelease(() => this.#hold !== undefined && this.#holdStill());
  }

  /** @param {Store} store */
  view(store) {
    const { offered, isListed } = this.#shelf(store);
    const isPressed = isTouching() && document.querySelector(".add-bar .chips:active");
    if (isPressed) this.#holdStill();
    if (this.#hold === undefined || store.id !== this.#store) {
      const atHome = shows("pantry") ? vouchedFor(this.#session.view.rows) : new Set();
      this.#chips = offered.filter(({ item }) => !atHome.has(item)).slice(0, MOST_CHIPS);
    }
    this.#store = store.id;
    return [
      iconButton({ label: text.title, look: "tinted", icon: "sparkle" }, {
        "aria-haspopup": "dialog",
        onclick: () => this.open(store),
      }),
      chipRow(text.suggested, this.#chips.map((habit) => this.#chip(habit, isListed(habit)))),
    ];
  }

  /** @param {Store} store */
  async open(store) {
    const { QuickAddSheet } = await import("./sheet.js");
    new QuickAddSheet(this.#session, this.#habits, () => this.#shelf(store), this.#add);
  }

  /** @param {Store} store @returns {Shelf} */
  #shelf(store) {
    const { rows } = this.#session.view;
    const listed = openNeeds(rows, store.list);
    const suggested = this.#habits.suggestedFor(store) ?? { suggestions: [], knewOf: [] };
    return { ...offers(rows, suggested, listed), isListed: askedForBy(rows, listed) };
  }

  /** @param {Habit} habit @param {boolean} isListed */
  #chip(habit, isListed) {
    return chip({ label: habit.name, icon: isListed ? "tick" : "plus" }, {
      key: `chip/${habit.item}`,
      title: text.reason(habit, Date.now()),
      "aria-disabled": String(isListed),
      // Leaves the keyboard as it is, whose going would move the chips.
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
      onclick: () => {
        this.#holdStill();
        if (!isListed) this.#add(habit.name);
      },
    });
  }

  #holdStill() {
    clearTimeout(this.#hold);
    this.#hold = setTimeout(() => {
      if (isTouching()) return this.#holdStill();
      this.#hold = undefined;
      this.#session.draw();
    }, LINGER);
  }
}
