// The words of the meal plan.

import { counted, listed, numeral } from "./grammar.js";

export const plan = {
  options: "Plan options",
  earlier: "Previous week",
  later: "Next week",
  backToToday: "Today",
  /** By how many weeks from this one. @type {Record<number, string | undefined>} */
  weeks: { [-1]: "Last week", 0: "This week", 1: "Next week" },
  /** @param {number} weeks */
  farWeek: (weeks) => weeks > 0 ? `In ${numeral(weeks)} weeks` : `${numeral(-weeks)} weeks ago`,
  /** By how many days from today. @type {Record<number, string | undefined>} */
  days: { [-1]: "Yesterday", 0: "Today", 1: "Tomorrow" },
  slots: { breakfast: "Breakfast", lunch: "Lunch", dinner: "Dinner", snack: "Snack" },
  add: "Add a meal",
  /** @param {string} day */
  addOn: (day) => `Add a meal on ${day}`,
  /** @param {string} day */
  on: (day) => ` on ${day}`,
  /** @param {string} title */
  today: (title) => `Today: ${title}`,
  /** @param {number} count */
  addMissing: (count) => `Add ${counted(count, "missing item")} to the list`,
  checkMissing: "Check what is needed",
  ideas: "What can I cook?",

  note: {
    /** @param {number} count */
    servings: (count) => counted(count, "serving"),
    cooked: "cooked",
    recipeGone: "its recipe was deleted",
    inStock: "everything in stock",
    nothingToBuy: "nothing to buy",
    /** @param {number} count */
    toBuy: (count) => `${numeral(count)} to buy`,
    /** @param {number} count */
    listed: (count) => `${numeral(count)} on the list`,
    /** @param {string[]} names */
    usesSoon: (names) => `uses the ${listed(names.map((name) => name.toLowerCase()))} in time`,
  },

  menu: {
    /** @param {string} title */
    label: (title) => `Options for ${title}`,
    cook: "Start cooking",
    markCooked: "Mark as cooked",
    unmarkCooked: "Mark as not cooked",
    edit: "Edit",
    move: "Move to…",
    another: "Add another meal",
    remove: "Remove",
    planRecipe: "Add to the plan",
  },

  move: {
    /** @param {string} title */
    title: (title) => `Move ${title}`,
    weekEarlier: "A week earlier",
    weekLater: "A week later",
    other: "Another day…",
    confirm: "Move",
    dayEarlier: "Move the meal a day earlier",
    dayLater: "Move the meal a day later",
  },

  form: {
    editTitle: "Edit meal",
    meal: "Meal",
    mealHint: "A recipe, or anything else",
    usual: "Usual meals",
    day: "Day",
    servings: "Servings",
    factor: "Times the recipe",
    slot: "Time of day",
    anyTime: "Any",
    confirm: "Add",
    fromBook: "From your recipes",
    /** @param {number} count */
    serves: (count) => `serves ${count}`,
    unlink: "Plan it without the recipe",
    noTitle: "Type what you will eat, or choose a recipe.",
    noDay: "Choose a day from the year 1900 to 9998.",
    /** @param {number} most */
    badServings: (most) => `Servings are a whole number from 1 to ${numeral(most)}, or left empty.`,
    badFactor: "Type how many times the recipe to make, such as 2 or 1/2.",
  },

  done: {
    /** @param {string} title @param {string} day */
    added: (title, day) => `Planned ${title} for ${day}`,
    /** @param {string} title @param {string} day */
    moved: (title, day) => `Moved ${title} to ${day}`,
    /** @param {string} title */
    edited: (title) => `Changed ${title}`,
    /** @param {string} title @param {boolean} cooked */
    marked: (title, cooked) => `Marked ${title} as ${cooked ? "cooked" : "not cooked"}`,
    /** @param {string} title @param {number} items */
    removed: (title, items) =>
      `Removed ${title}${items > 0 ? ` and ${counted(items, "item")}` : ""}`,
  },

  remove: {
    /** @param {string} title */
    title: (title) => `Remove ${title}?`,
    /** @param {number} count */
    stillListed: (count) =>
      `${counted(count, "item")} for it ${count === 1 ? "is" : "are"} still to be bought:`,
    keep: "Remove the meal only",
    confirm: "Remove all",
  },

  repeat: {
    title: "Repeat a past week",
    /** @param {string} week */
    into: (week) => `Its meals are added to ${week}, on the same days.`,
    none: "No earlier week has meals",
    noneHint: "Once you have planned a week, you can use it again from here.",
    /** @param {number} count */
    meals: (count) => counted(count, "meal"),
    /** @param {number} count */
    done: (count) => `Added ${counted(count, "meal")}`,
    nothingNew: "Those meals are already in this week.",
  },

  feed: {
    title: "Show in a calendar",
    intro:
      "A calendar app can subscribe to the plan at a secret address of your own. Anyone who has the " +
      "address can see your meals, but cannot change them.",
    loading: "Asking the server…",
    offline: "The address is kept on the server, which cannot be reached just now. Calendars " +
      "that already have it are not affected.",
    retry: "Try again",
    make: "Make an address",
    address: "Calendar address",
    open: "Open in a calendar app",
    replace: "Replace the address",
    replaceEffect: "Calendars that have the old address stop getting your meals.",
    revoke: "Turn off",
    revokeEffect: "The address stops working, in every calendar that has it.",
    keep: "Keep the address",
    made: "The address is ready.",
    replaced: "This is the new address. The old one no longer works.",
    revoked: "The address no longer works.",
  },
};
