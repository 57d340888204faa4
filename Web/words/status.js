import { ago, counted, numeral } from "./grammar.js";

export const status = {
  question: {
    restored: {
      title: "The server went back to a backup",
      /** @param {number} count */
      text: (count) =>
        `It has lost ${
          counted(count, "change")
        } made on this device. Nothing is sent until you choose.`,
      send: "Send again",
      leave: "Leave out",
    },
    otherMember: {
      title: "Unsent changes from another sign-in",
      /** @param {number} count */
      text: (count) =>
        `This device holds ${
          counted(count, "change")
        } made as another member. Nothing is sent until you choose.`,
      send: "Send as me",
      leave: "Set aside",
    },
    /** @param {string} action @param {string} subject */
    change: (action, subject) =>
      `${action[0].toUpperCase()}${action.slice(1)}${subject && `: ${subject}`}`,
    /** @param {number} count */
    more: (count) => `and ${numeral(count)} more`,
  },

  plainHttp: {
    title: "Larder cannot start without a signal here",
    remedy:
      "That needs HTTPS, and this address is plain HTTP, so open the list before you go out. Whoever runs the server can add HTTPS with `--tls-cert`, Caddy or Tailscale: see `docs/https.md`.",
  },

  install: {
    title: "Add Larder to your Home Screen",
    shareMenu:
      "Tap Share, then Add to Home Screen. In a tab, Safari erases this phone’s copy of the list after seven days without a visit.",
    prompt:
      "It then opens like an app, and the browser is less likely to erase its copy of the list.",
    confirm: "Install",
    notNow: "No thanks",
  },

  status: {
    offline: "offline",
    signedOut: "signed out",
    failing: "not syncing",
    /** @param {string} trouble @param {number} waiting */
    state: (trouble, waiting) =>
      [trouble, waiting > 0 && `${counted(waiting, "change")} waiting`].filter(Boolean).join(", "),
    /** @param {number} milliseconds */
    updated: (milliseconds) => `updated ${ago(milliseconds)}`,
    loading: "Fetching the list…",
    unreachableTitle: "The server cannot be reached",
    unreachable: "This device has no copy of the list yet. Larder keeps trying.",
    failingTitle: "The list cannot be shown",
    signedOutTitle: "This device is not signed in",
    signedOutKept: "This device is signed out. Its list and changes are kept.",
    getInvite:
      "Open an invite’s link here, or enter its code. Get one under Household on a device that is signed in, or run `larder invite` on the server.",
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
      keepAsTyped: "keep as typed",
      cleanUp: "clean up",
      setCategory: "change the category",
      mergeItems: "merge",
      splitItem: "split off",
      resetRoute: "reset the route",
      dismissSuggestion: "dismiss",
      restoreSuggestion: "suggest again",
      moveToStore: "move to another store",
      locateStore: "save where the store is",
      setPrice: "set the price",
      setCurrency: "change the currency",
      editMember: "change your name or route",
      saveRecipe: "save the recipe",
      addIngredient: "add",
      addMeal: "plan the meal",
      editMeal: "change the meal",
      addForMeal: "add",
      addStock: "stock",
      useStock: "take from the pantry",
      addToStock: "add to the pantry",
      editBatch: "change the stock",
      setStockRule: "change how it is stocked",
      nameBarcode: "name the barcode",
    },
  },
};
