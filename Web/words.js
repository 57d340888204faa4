// Every word of the interface. The server words its own problems.

/** @import { Problem } from "./sync/protocol.js" */

const numbers = new Intl.NumberFormat("en");
const lists = new Intl.ListFormat("en");

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${numbers.format(count)} ${noun}${count === 1 ? "" : "s"}`;

export const words = {
  app: "Larder",
  cancel: "Cancel",
  save: "Save",
  undo: "Undo",
  /** @param {string} name */
  pageTitle: (name) => `${name} · Larder`,
  /** @param {Problem} problem */
  problem: ({ cause, remedy }) => `${cause} ${remedy}`,
  /** @param {number} limit */
  tooLong: (limit) => `That is over ${counted(limit, "character")}. Please shorten it.`,
  nameMissing: "Please type a name.",
  notSaved: "That was not saved: this browser’s storage is full or blocked.",

  join: {
    title: "Welcome to Larder",
    intro: "One shopping list for the whole household, in the order that you walk the store.",
    name: "Your name",
    submit: "Join",
    unreachable: "The server cannot be reached. Check your connection and try again.",
    openList: "Already set up on this device? Open the list",
  },

  status: {
    offline: "offline",
    signedOut: "signed out",
    failing: "not syncing",
    /** @param {string} state @param {number} count */
    waiting: (state, count) => `${state}, ${counted(count, "change")} waiting`,
    loading: "Fetching the list…",
    unreachableTitle: "The server cannot be reached",
    unreachable: "This device has no copy of the list yet. Larder keeps trying.",
    failingTitle: "The list cannot be shown",
    signedOutTitle: "This device is not signed in",
    signedOutKept: "This device is signed out. Its list and changes are kept.",
    getLink: ["Run ", "larder invite", " on the server, then open its link on this device."],
    storageFailed:
      "This browser’s storage is full or blocked, so changes cannot be saved. Free some space or allow site data, then reload.",
  },

  refused: {
    retry: "Retry",
    discard: "Discard",
    /** @param {string} action @param {string} subject */
    title: (action, subject) => `Could not ${action}${subject && `: ${subject}`}`,
    /** @param {number} count */
    more: (count) => `${counted(count, "more change")} could not be made.`,
    yielded: "Someone else changed that in the meantime, so it was left alone.",
    otherAction: "make a change",
    /** @type {Record<string, string>} */
    actions: {
      addItem: "add",
      editItem: "edit",
      check: "tick",
      uncheck: "untick",
      remove: "remove",
      restore: "bring back",
      finishTrip: "finish the trip",
      moveItem: "move",
      addStore: "add the store",
      editStore: "change the store",
      removeStore: "delete the store",
      restoreStore: "bring back the store",
    },
  },

  list: {
    /** @param {number} count */
    toGet: (count) => `${numbers.format(count)} to get`,
    allTicked: "All ticked",
    /** @param {number} trips */
    learned: (trips) => `order learned from ${counted(trips, "trip")}`,
    notLearned: "order not learned yet",
    progress: "Ticked so far",
    options: "List options",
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
  },

  add: {
    item: "Add item",
    submit: "Add",
    note: "Note",
    /** @param {number} count */
    added: (count) => `Added ${counted(count, "item")}`,
    /** @param {number} limit */
    listFull: (limit) => `A list holds at most ${counted(limit, "item")}.`,
  },

  edit: {
    title: "Edit item",
    name: "Name",
    amount: "Amount",
    note: "Note",
    /** @param {string} text */
    addedAs: (text) => `Added as “${text}”`,
  },

  stores: {
    menu: "Stores",
    add: "New store…",
    edit: "Rename or share…",
    remove: "Delete this store…",
    addTitle: "New store",
    create: "Add store",
    editTitle: "Edit store",
    name: "Store name",
    list: "List",
    ownList: "Its own list",
    /** @param {string[]} names */
    sameList: (names) => `Same list as ${lists.format(names)}`,
    listHint: "Stores that share a list show the same items, each in its own order.",
    /** @param {number} count */
    itemsFollow: (count) =>
      `If you pick another list, the ${counted(count, "item")} here will join it.`,
    /** @param {string} name */
    removeTitle: (name) => `Delete ${name}?`,
    confirmRemove: "Delete store",
    /** @param {number} count */
    listGoes: (count) =>
      count === 0 ? "Its list is empty." : `Its list of ${counted(count, "item")} goes with it.`,
    /** @param {string[]} names */
    listStays: (names) => `Its list stays with ${lists.format(names)}.`,
    /** @param {number} trips */
    routeGoes: (trips) =>
      trips === 0
        ? "Its walking order will be gone."
        : `The order learned from ${counted(trips, "trip")} will be gone.`,
    /** @param {string} name */
    removed: (name) => `Deleted ${name}`,
  },

  /** @type {Record<string, string>} */
  categories: {
    produce: "Produce",
    bakery: "Bakery",
    meat: "Meat",
    seafood: "Seafood",
    deli: "Deli",
    dairy: "Dairy",
    frozen: "Frozen",
    pantry: "Pantry",
    spices: "Spices",
    baking: "Baking",
    breakfast: "Breakfast",
    snacks: "Snacks",
    drinks: "Drinks",
    alcohol: "Alcohol",
    household: "Household",
    personal: "Personal care",
    baby: "Baby",
    pets: "Pets",
    other: "Other",
  },
};
