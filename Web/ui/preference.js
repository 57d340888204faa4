const PREFIX = "larder.";

/** A key of `localStorage` that `forgetPreferences` clears. @param {string} name */
export const storageKey = (name) => PREFIX + name;

/** Something that this device remembers. If the browser will not, it lasts for the visit.
 * @template T */
export class Preference {
  #key;
  /** @type {T} */
  #value;

  /** @param {string} name @param {T} initial */
  constructor(name, initial) {
    this.#key = storageKey(name);
    try {
      this.#value = JSON.parse(localStorage.getItem(this.#key) ?? "null") ?? initial;
    } catch {
      this.#value = initial;
    }
  }

  get value() {
    return this.#value;
  }

  set value(value) {
    const text = JSON.stringify(value);
    if (text === JSON.stringify(this.#value)) return;
    this.#value = value;
    try {
      localStorage.setItem(this.#key, text);
    } catch (error) {
      console.warn(error);
    }
  }
}

/** Takes effect when the page is next loaded. */
export function forgetPreferences() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    for (const key of ours) localStorage.removeItem(key);
  } catch (error) {
    console.warn(error);
  }
}
