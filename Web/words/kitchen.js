import { counted, listed, numeral } from "./grammar.js";

/** @param {string} name */
const inSentence = (name) => name.replace(/^\p{Lu}(?=\P{Lu}*$)/u, (c) => c.toLowerCase());

/** Up to three, within a sentence. @param {string[]} names */
function some(names) {
  const lower = names.map(inSentence);
  return listed(lower.length > 3 ? [...lower.slice(0, 2), `${lower.length - 2} others`] : lower);
}

export const kitchen = {
  unreadable: "This device’s storage could not be read. Close Larder and open it again.",
  /** @param {string} amount */
  inStock: (amount) => amount ? `${amount} in stock` : "In stock",
  guess: "a guess",
  falls: { some: "not enough", none: "past its date" },
  /** @param {number} had @param {number} wanted */
  youHave: (had, wanted) => `you have ${numeral(had)} of ${numeral(wanted)}`,

  missing: {
    title: "Add missing items",
    hint: "Tick what to buy, and untick what you have.",
    groups: { new: "To buy", home: "Assumed at home", listed: "Already on a list" },
    settled: "Not to be bought again",
    uncompared: "amounts cannot be compared",
    unread: "as typed, not read yet",
    unscaled: "as typed, not read or scaled yet",
    /** @param {string} day */
    spoiled: (day) => `what you have will be past its date on ${day}`,
    /** @param {string} day */
    mayNotKeep: (day) => `may not keep until ${day}`,
    /** @param {string[]} titles */
    lost: (titles) =>
      `Not counted, since the recipe is deleted or not on this device yet: ${listed(titles)}.`,
    nothing: {
      title: "Nothing to shop for",
      text: "Plan a recipe for today or later, and its ingredients show here.",
    },
    nothingToAdd: "Nothing to add",
    remember: "Remember, and add nothing",
    remembered: "Nothing added. Larder will not ask again for these meals",
    /** @param {number} count @param {string} store */
    added: (count, store) => `Added ${counted(count, "item")} to ${store}`,
  },

  takeOut: {
    title: "Take out of the pantry",
    skip: "Skip",
    known: "Used",
    asked: "How much went?",
    /** @param {string} amount */
    leaves: (amount) => `Leaves ${amount || "some"}`,
    leavesNone: "Leaves none",
    /** @param {string} amount */
    without: (amount) => `another ${amount} cannot be counted`,
    /** @param {string} amount */
    cooked: (amount) => `Used ${amount}`,
    answers: { leave: "Leave", usedUp: "Used up" },
    leave: "Leave the stock as it is",
    oldestUsedUp: "Used up the oldest",
    amount: "An amount…",
    /** @param {string | null} unit */
    howMuch: (unit) => unit ? `Amount used, in ${unit}` : "Number used",
    notAnAmount:
      "That is no amount. Type a number above zero and up to 100,000, such as 50 or 1/4.",
    /** @param {number} count */
    confirm: (count) => count > 0 ? `Take out ${numeral(count)}` : "Leave the pantry as it is",
    /** @param {number} count */
    took: (count) => `Took ${counted(count, "ingredient")} out of the pantry`,
  },

  ideas: {
    title: "What can I cook?",
    /** @param {number} had @param {number} wanted */
    share: (had, wanted) => `${numeral(had)} of ${numeral(wanted)}`,
    /** @param {string[]} names */
    usesSoon: (names) => `Uses the ${some(names)} in time`,
    /** @param {string[]} names */
    lacks: (names) => `Needs ${some(names)}`,
    /** @param {string} name */
    moreOf: (name) => `more ${inSentence(name)}`,
    complete: "Everything in stock",
    /** @param {string} title */
    options: (title) => `Options for ${title}`,
    cook: "Cook now",
    more: "Show more",
    noMatch: {
      title: "Nothing fits yet",
      text: "None of your recipes uses what is in stock. What you tick off the list counts here.",
    },
    noRecipes: {
      title: "No recipes yet",
      text: "Write or import some, and those that suit your stock show here.",
    },
  },
};
