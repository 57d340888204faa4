import { connecting } from "../../words/connect.js";

/**
 * @typedef {object} Client
 * @property {string} name Also that of its token.
 * @property {string[]} steps
 * @property {string} [otherwise] Another way to set it up.
 * @property {string} [plain] What plain HTTP means for it, where that is more than a risk.
 * @property {"address" | "lists"} startsAt Which of the account's addresses it is given.
 * @property {string} [profile] The path of a file that sets it up.
 */

const text = connecting.clients;

/** @type {Record<string, Client>} */
export const clients = {
  apple: { ...text.apple, startsAt: "address", profile: "/larder.mobileconfig" },
  android: { ...text.android, startsAt: "address" },
  thunderbird: { ...text.thunderbird, startsAt: "lists" },
  homeAssistant: { ...text.homeAssistant, startsAt: "address" },
  other: { ...text.other, startsAt: "address" },
};
