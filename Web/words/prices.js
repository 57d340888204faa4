import { counted, numeral } from "./grammar.js";

export const prices = {
  prices: {
    /** @param {string} money */
    about: (money) => `about ${money}`,
    /** @param {string} money */
    spent: (money) => `spent ${money}`,
    /** @param {number} count */
    unpriced: (count) => `${numeral(count)} without a price`,

    price: "Price",
    /** @param {string} amount */
    priceFor: (amount) => amount ? `Price for ${amount}` : "Price",
    /** @param {string} typed @param {string} example */
    unreadable: (typed, example) =>
      `“${typed.length > 20 ? `${typed.slice(0, 20)}…` : typed}” cannot be read as a price. ` +
      `Type one number, such as ${example}.`,
    /** @param {string} currency */
    otherCurrency: (currency) =>
      `Prices here are in ${currency}. Type it in ${currency}, or change the currency in Settings.`,
    /** @param {string} currency @param {number} decimals */
    tooExact: (currency, decimals) =>
      `A price in ${currency} has ${decimals ? counted(decimals, "decimal") : "no decimals"}. ` +
      "Please round it.",
    tooLarge: "That price is too large. Please check its digits.",

    /** @param {string} money @param {string | null} unit */
    per: (money, unit) => unit ? `${money} per ${unit}` : `${money} each`,
    byStore: "Latest in each store",
    cheapest: "Cheapest",
    /** @param {string} store */
    history: (store) => `History at ${store}`,
    /** @param {string} store */
    none: (store) => `No price yet at ${store}. Once you set one, the list estimates by it.`,
    /** @param {number} count */
    showAll: (count) => `Show all ${numeral(count)}`,
    /** @param {string} money @param {string} day */
    options: (money, day) => `Options for ${money} on ${day}`,
    remove: "Delete this price",
    removeTitle: "Delete this price?",
    /** @param {string} money @param {string} day */
    removeEffect: (money, day) =>
      `${money} on ${day} leaves the history for everyone. This cannot be undone.`,
    confirmRemove: "Delete",
    removed: "Price deleted",
    /** @param {string | null} unit */
    chartCaption: (unit) => unit ? `Price per ${unit}` : "Price of one",
    /** @param {Record<"first" | "last", {money: string, day: string}> & Record<"low" | "high", string>} prices */
    chartDescription: ({ first, last, low, high }) =>
      `From ${first.money} on ${first.day} to ${last.money} on ${last.day}. ` +
      `Lowest ${low}, highest ${high}.`,

    currency: {
      title: "Currency",
      label: "The household pays in",
      /** @param {string} name @param {string} code */
      option: (name, code) => `${name} (${code})`,
      hint: "This changes it for everyone. Prices are not converted: those in another currency " +
        "are kept, and show again if you change back.",
    },
  },
};
