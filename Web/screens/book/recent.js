import { Preference } from "../../ui/preference.js";

const MOST_KEPT = 20;

/** Read afresh each time, since another tab may have opened one.
 * @returns {Preference<string[]>} */
const opened = () => new Preference("recentRecipes", /** @type {string[]} */ ([]));

/** The ids of the recipes last opened on this device, the latest first. */
export const recentIds = () => opened().value;

/** @param {string} id */
export function noteOpened(id) {
  opened().value = [id, ...recentIds().filter((other) => other !== id)].slice(0, MOST_KEPT);
}
