import { counted, numbers } from "./grammar.js";

export const prices = {
  prices: {
    /** @param {string} money */
    about: (money) => `about ${money}`,
    /** @param {string} money */
    spent: (money) => `spent ${money}`,
    /** @param {number} count */
    unpriced: (count) => `${numbers.format(count)} without a price`,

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
