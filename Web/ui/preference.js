/** Something that this device remembers. If the browser will not, it lasts for the visit.
 * @template T */
export class Preference {
  #key;
  /** @type {T} */
  #value;

  /** @param {string} name @param {T} initial */
  constructor(name, initial) {
    this.#key = `larder.${name}`;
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
