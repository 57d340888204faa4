import { counted, DAY, listed, numeral } from "./grammar.js";

/** @import { Habit } from "../screens/quick-add/habits.js" */
/** @import { Need } from "../sync/protocol.js" */

/** By this device's calendar. @param {string} instant @param {number} now */
function lastBought(instant, now) {
  const [then, today] = [new Date(instant), new Date(now)].map((date) => date.setHours(0, 0, 0, 0));
  const days = Math.round((today - then) / DAY);
  return `last bought ${days < 1 ? "today" : days === 1 ? "yesterday" : `${days} days ago`}`;
}

/** @param {number} count */
const bought = (count) => `bought ${count === 1 ? "once" : counted(count, "time")}`;

/** A few by name, more by number. @param {string[]} names */
const some = (names) => names.length > 3 ? counted(names.length, "item") : listed(names);

export const list = {
  list: {
    /** @param {number} count */
    toGet: (count) => `${numeral(count)} to get`,
    allTicked: "All ticked",
    learned: {
      /** @param {number} trips */
      shared: (trips) =>
        trips > 0 ? `order learned from ${counted(trips, "trip")}` : "order not learned yet",
      /** @param {number} trips */
      own: (trips) =>
        trips > 0 ? `your order, from ${counted(trips, "trip")}` : "your order is not learned yet",
      manual: () => "manual order",
    },
    /** @param {string[]} names */
    addedBy: (names) => `added by ${listed(names)}`,
    you: "you",
    /** @param {string | null} amount @param {string | null} note @param {string} [author]
     * @param {string | null} [recipe] */
    part: (amount, note, author, recipe) =>
      (amount ?? "some") + (note ? ` (${note})` : "") +
      (recipe ? ` for ${recipe}` : author ? ` from ${author}` : ""),
    /** @param {string} title */
    openRecipe: (title) => `Open ${title}`,
    /** @param {string} title */
    takeOffRecipe: (title) => `Take ${title} off the list`,
    progress: "Ticked so far",
    options: "List options",
    scan: "Scan barcodes",
    hideTicked: "Hide ticked lines",
    showTicked: "Show ticked lines",
    emptyTitle: "The list is empty",
    empty: "Type below, or paste a whole list. Tick as you shop, and Larder learns your way round.",
    allHiddenTitle: "That’s everything",
    allHidden: "Finish the trip below to clear the list.",
    done: "Done shopping",
    /** @param {number} count */
    cleared: (count) => `Cleared ${counted(count, "item")}`,
    /** @param {string} name */
    lineOptions: (name) => `Options for ${name}`,
    edit: "Edit",
    moveUp: "Move up",
    moveDown: "Move down",
    remove: "Remove",
    /** @param {string} name */
    removed: (name) => `Removed ${name}`,
    unsorted: "Not sorted yet",
    price: "Price",
    /** @param {string} store */
    moveTo: (store) => `Move to ${store}`,
    /** @param {string} name @param {string} store */
    movedTo: (name, store) => `Moved ${name} to ${store}`,
    /** @param {string} name @param {string} other */
    movedAbove: (name, other) => `Moved ${name} above ${other}`,
    /** @param {string} name @param {string} other */
    movedBelow: (name, other) => `Moved ${name} below ${other}`,
    /** @param {number} count */
    left: (count) => count === 0 ? "Nothing left" : `${numeral(count)} left`,
    chooseActions: "Choose actions…",
    jump: "Jump to…",
    jumpKinds: { aisle: "Aisle", unticked: "Unticked item" },
    share: "Share as text",
    print: "Print",
    atShop: "I’m at the shop",
    importList: "Import a list…",
    dropHere: "Drop to add an item for each line",
    droppedNothing: "There was no item in that text.",
    /** @param {number} limit */
    droppedTooLong: (limit) =>
      `Nothing was added: a line is over ${counted(limit, "character")}. Put each item on a line.`,
    keys: {
      add: "Type a new item; Escape leads back",
      quickAdd: "Quick Add",
      jump: "Jump to an aisle or an unticked item",
      edit: "Edit the line",
      price: "Set its price",
      moveUp: "Move it up",
      moveDown: "Move it down",
      remove: "Remove it",
      hideTicked: "Hide or show ticked lines",
    },
  },

  /** What others did, for a screen reader.
   * @satisfies {Record<string, (names: string[], by?: string) => string>} */
  news: {
    added: (names, by) => `${by ?? "Someone"} added ${some(names)}.`,
    ticked: (names) => `Someone ticked ${some(names)}.`,
    unticked: (names) => `Someone unticked ${some(names)}.`,
    changed: (names) => `Someone changed ${some(names)}.`,
    removed: (names) => `Someone took ${some(names)} off the list.`,
    cleared: (names) => `Someone finished shopping and cleared ${some(names)}.`,
  },

  lineActions: {
    edit: "Edit",
    price: "Price",
    keepAsTyped: "Keep as typed",
    reorder: "Move up and down",
    moveToStore: "Move to another store",
    recipe: "Its recipes",
    merge: "Merge and split",
    remove: "Remove",
  },

  cleanUp: {
    action: "Clean Up",
    keep: "Keep as typed",
    /** @param {Need} need */
    readAs: ({ name, amount }) => `Read as ${name}${amount ? ` (${amount})` : ""}`,
  },

  merge: {
    menu: "Merge into…",
    /** @param {string} name */
    title: (name) => `Merge ${name} into`,
    effect: "Both names will share one line and one history.",
    search: "Search",
    noneTitle: "No such item",
    none: "Only things that have been on a list can be merged.",
    /** @param {string} name @param {string} into */
    wasMerged: (name, into) => `Merged ${name} into ${into}`,
    /** @param {string} name */
    split: (name) => `Split off ${name}`,
    /** @param {string} name @param {string} from */
    wasSplit: (name, from) => `Split ${name} from ${from}`,
  },

  quickAdd: {
    title: "Quick Add",
    tabs: "Show",
    suggested: "Suggested",
    mostBought: "Most bought",
    history: "History",
    /** @param {Habit} habit @param {number} now */
    reason({ purchases, usualDays: days, lastBought: last }, now) {
      if (!last) return "a common staple";
      const usually = days && `about every ${days === 1 ? "day" : counted(days, "day")}`;
      return `${usually || bought(purchases)}, ${lastBought(last, now)}`;
    },
    /** @param {Habit} habit @param {number} now @returns {string} */
    timesBought: (habit, now) => list.quickAdd.reason({ ...habit, usualDays: null }, now),
    /** @param {Date} date @param {string} store */
    trip: (date, store) => `${date.toLocaleDateString([], { dateStyle: "medium" })} · ${store}`,
    listed: "On the list",
    dismiss: "Dismiss",
    dismissed: "Dismissed until next bought",
    /** @param {string} name */
    wasDismissed: (name) => `Dismissed ${name}`,
    restore: "Suggest again",
    earlier: "Earlier trips",
    fetching: "Fetching…",
    nothingTitle: "Nothing to suggest",
    nothing: "Suggestions come from what you tick off, and leave out what is on the list.",
    nothingBoughtTitle: "Nothing bought yet",
    nothingBought: "What you tick off shows up here.",
  },

  route: {
    menu: "Route…",
    /** @param {string} store */
    title: (store) => `Route through ${store}`,
    basis: {
      /** @param {number} trips */
      shared: (trips) =>
        trips > 0 ? `Learned from ${counted(trips, "trip")}.` : "No trip has been learned yet.",
      /** @param {number} trips */
      own: (trips) => `Your own route, learned from ${counted(trips, "trip")}.`,
      manual: () => "Drag lines on the list to change it. New items go last.",
    },
    manual: "Manual order",
    manualHint: "Only drags move things",
    guessed: "guessed",
    emptyTitle: "No route yet",
    empty: "Everything that you add gets a place here.",
    reset: "Reset the route…",
    /** @param {string} store */
    resetTitle: (store) => `Reset the route through ${store}?`,
    forgets: {
      shared: "What trips and drags have taught it is forgotten, for everyone who follows it.",
      own: "What your trips and drags have taught your own route is forgotten.",
      manual: "The order that was set by hand is forgotten, for everyone.",
    },
    afterReset:
      "It starts again from a typical store’s order. The list and the purchase history stay. This cannot be undone.",
    confirmReset: "Reset route",
  },
};
