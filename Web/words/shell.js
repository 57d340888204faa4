import { numeral } from "./grammar.js";

export const shell = {
  shell: {
    back: "Back",
    skip: "Skip the sidebar",
    list: "The list",
    listTab: "List",
    recipes: "Recipes",
    plan: "Plan",
    pantry: "Pantry",
    timers: "Timers",
    guide: "User Guide",
    tabs: "Main screens",
    notOpened: "That screen could not be opened. Check the connection, and reload.",
    stores: "Stores",
    nextStore: "Next store",
    previousStore: "Previous store",
    /** Of the lines still to get in a store. @param {number} count */
    count: (count) => numeral(count),
  },

  settings: {
    title: "Settings",
    everyone: "For everyone",
    householdHint: "Members, invites and devices",
    appearance: "Appearance",
    themes: {
      system: "Follow the system",
      light: "Light",
      dark: "Dark",
      blueberry: "Blueberry",
      eggplant: "Eggplant",
      mustard: "Mustard",
      broccoli: "Broccoli",
    },
    shown: "What shows",
    parts: {
      recipes: { title: "Recipes", note: "The recipe book and its tab" },
      plan: { title: "Meal plan", note: "The week’s meals, and their tab" },
      pantry: { title: "Pantry", note: "What is in stock, and its tab" },
      prices: { title: "Prices", note: "Each line’s cost, and the total" },
      amounts: { title: "Amounts", note: "Quantities and units" },
      quickAdd: { title: "Quick Add", note: "Suggestions above the add bar" },
    },
    simple: { title: "Just a simple list", note: "Hides all of the above" },
    lineMenu: "In a line’s menu",
    about: "About",
    /** @param {string} id */
    release: (id) => `Release ${id}`,
  },
};
