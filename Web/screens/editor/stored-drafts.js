// Each draft has a key of its own, so that tabs do not write over each other's. A `Preference`
// would not say when storage is full, but sign-out forgets these keys along with those.

import { storageKey } from "../../ui/preference.js";

const PREFIX = storageKey("recipeDraft.");

/** A new recipe's has no `base`. `at` is when it was last changed.
 * @typedef {{id: string, base?: string, text: string, mode: "rows" | "markdown", at: number}} Stored */

/** Returns whether it worked. @param {Stored} draft */
export function storeDraft(draft) {
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export function forgetDraft(id) {
  try {
    localStorage.removeItem(PREFIX + id);
  } catch (error) {
    console.warn(error);
  }
}

/** The newest first. @returns {Stored[]} */
export function storedDrafts() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap(read).sort((a, b) => b.at - a.at);
  } catch {
    return [];
  }
}

/** @param {string} key @returns {Stored[]} */
function read(key) {
  try {
    const draft = JSON.parse(localStorage.getItem(key) ?? "");
    return key === PREFIX + draft.id && typeof draft.text === "string" ? [draft] : [];
  } catch {
    return [];
  }
}
