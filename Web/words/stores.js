import { counted, lists } from "./grammar.js";

export const stores = {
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
};
