import { counted, listed } from "./grammar.js";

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
    sameList: (names) => `Same list as ${listed(names)}`,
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
    listStays: (names) => `Its list stays with ${listed(names)}.`,
    /** @param {number} trips */
    routeGoes: (trips) =>
      trips === 0
        ? "Its walking order will be gone."
        : `The order learned from ${counted(trips, "trip")} will be gone.`,
    /** @param {string} name */
    removed: (name) => `Deleted ${name}`,
  },

  nearest: {
    find: "Nearest store",
    place: "This store is here",
    forget: "Forget this store’s location",
    finding: "Finding where you are…",
    /** @param {string} name */
    at: (name) => `You are at ${name}.`,
    /** @param {string} name @param {string} distance */
    away: (name, distance) => `The nearest is ${name}, ${distance} away.`,
    noneNearbyTitle: "No store nearby",
    howToPlace: "If you are in a store now, pick it in this menu and tap “This store is here”.",
    showAnyway: "Show its list",
    nonePlacedTitle: "No store has a location yet",
    /** @param {string} name */
    offer: (name) => `If you are at ${name} now, Larder can remember the spot.`,
    privacy:
      "A store’s location is shared with your household. Otherwise yours stays on this device.",
    /** @param {string} name */
    placed: (name) => `Saved this spot as ${name}, for the household`,
    /** @param {string} name */
    forgotten: (name) => `Forgot where ${name} is`,
    tooRough: "Your location is too rough to save. Turn on precise location, then try again.",
    failedTitle: "Could not find where you are",
    refused:
      "Larder may not use your location. Allow it in the browser’s settings for this site, then try again.",
    timedOut: "Finding your location took too long. Try again near a door or a window.",
    unavailable:
      "This device has no location to give. Turn on its location services, then try again.",
    plainHttp:
      "Browsers give a location only over HTTPS, and this address is plain HTTP. Ask whoever runs Larder to set up HTTPS.",
  },
};
