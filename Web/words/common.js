import { counted } from "./grammar.js";

/** @import { Problem } from "../sync/protocol.js" */

export const common = {
  app: "Larder",
  cancel: "Cancel",
  save: "Save",
  undo: "Undo",
  done: "Done",
  dismiss: "Got it",
  /** @param {string} name */
  pageTitle: (name) => `${name} · Larder`,
  /** @param {Problem} problem */
  problem: ({ cause, remedy }) => `${cause} ${remedy}`,
  /** @param {number} limit */
  tooLong: (limit) => `That is over ${counted(limit, "character")}. Please shorten it.`,
  nameMissing: "Please type a name.",
  notSaved: "That was not saved: this browser’s storage is full or blocked.",
  unreachable: "The server cannot be reached. Check your connection and try again.",
  codeMissing: "That part of Larder has not been downloaded yet. Try again when you have a signal.",

  sheet: {
    expand: "Full height",
    unsaved: "What you typed is not saved yet",
    keepEditing: "Keep editing",
    discard: "Discard changes",
  },

  jump: {
    title: "Jump to",
    /** @param {string} kind */
    next: (kind) => `Next ${kind.toLowerCase()}`,
    /** @param {string} kind */
    previous: (kind) => `Previous ${kind.toLowerCase()}`,
    nowhere: "Nothing to jump to",
  },

  shortcuts: {
    title: "Keyboard shortcuts",
    screen: "This screen",
    app: "Everywhere",
    rows: "In a list",
    /** Keys whose caps differ from their names. @type {Record<string, string>} */
    keys: { ArrowUp: "↑", ArrowDown: "↓", Escape: "Esc" },
    /** What every list does, by key. */
    builtIn: [
      { key: "ArrowUp ArrowDown", label: "Previous or next row" },
      { key: "Home End", label: "First or last row" },
      { key: "Space", label: "Tick or choose" },
      { key: "Shift+F10", label: "The row’s menu" },
      { key: "Escape", label: "Close a menu or sheet" },
    ],
  },

  copy: {
    copy: "Copy",
    share: "Share",
    copied: "Copied",
    failed: "Selected: copy it by hand",
  },

  /** One that a newer server knows shows under its id. @param {string} id @returns {string} */
  category: (id) => common.categories[id] ?? id,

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
