import { counted } from "./grammar.js";

export const entry = {
  add: {
    item: "Add item",
    submit: "Add",
    completions: "Matching names",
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
    category: "Category",
    /** @param {string} text @param {string} [author] */
    addedAs: (text, author) => `Added ${author ? `by ${author} ` : ""}as “${text}”`,
    removePart: "Remove this part",
  },
};
