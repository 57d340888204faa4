import { counted } from "./grammar.js";

export const entry = {
  add: {
    item: "Add item",
    submit: "Add",
    completions: "Matching names",
    /** @param {number} count */
    completionsFound: (count) => `${counted(count, "matching name")}, by the arrow keys`,
    details: "Details",
    note: "Note",
    itemMissing: "Please type what to add.",
    onlyForOne: "A quantity or a price is for one item. Add these one by one, or clear the field.",
    /** @param {number} count */
    added: (count) => `Added ${counted(count, "item")}`,
    /** @param {number} limit */
    listFull: (limit) => `A list holds at most ${counted(limit, "item")}.`,
  },

  amount: {
    quantity: "Quantity",
    unit: "Unit",
    quantityMissing: "A unit needs a quantity. Type one, or clear the unit.",
    units: "g kg ml l oz lb pack can bottle jar bag box bunch".split(" "),
  },

  edit: {
    priceOfAll: "Price of all parts",
    title: "Edit item",
    name: "Name",
    note: "Note",
    category: "Category",
    /** @param {string} text @param {string} [author] */
    addedAs: (text, author) => `Added ${author ? `by ${author} ` : ""}as “${text}”`,
    /** @param {string} recipe */
    addedFor: (recipe) => `For ${recipe}`,
    removePart: "Remove this part",
  },
};
