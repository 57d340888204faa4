import { counted } from "./grammar.js";

export const sharing = {
  sharing: {
    text: "The list as text",
    nothing: "There is nothing left to get.",
    /** @param {number} count */
    copied: (count) => `Copied ${counted(count, "item")}`,
  },

  incoming: {
    title: "Add to the list",
    items: "Items, one on each line",
    store: "Store",
    /** @param {number} count */
    confirm: (count) => count === 0 ? "Add" : `Add ${counted(count, "item")}`,
    nothing: "There is nothing to add. Type an item on each line.",
  },
};
