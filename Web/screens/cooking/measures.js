import { Preference } from "../../ui/preference.js";
import { cooking as text } from "../../words/cooking.js";
import { showAmount, sumAmounts } from "../recipes/amounts.js";
import { parseScale, ratio, showScale, times, valueOf } from "../recipes/fractions.js";
import { withGlyphs } from "./glyphs.js";
import { scaledYield } from "./yield.js";

/** @import { Reading } from "../recipes/rows.js" */
/** @import { Entry } from "./outline.js" */

/** @typedef {keyof typeof text.scale.systems} System */

/** @type {Preference<System>} */
export const units = new Preference("recipeUnits", /** @type {System} */ ("written"));

export const PRESETS = ["1/4", "1/2", "1", "3/2", "2", "3"];

/** @param {string} scale */
export const shownFactor = (scale) => withGlyphs(showScale(scale));

/** A recipe's amounts and servings at one scale. */
export class Measures {
  #reading;

  /** @param {string} scale @param {Reading} reading @param {System} system */
  constructor(scale, reading, system = units.value) {
    this.scale = scale;
    this.system = system;
    this.#reading = reading;
  }

  /** In the recipe's own units, which is how amounts go on the list. */
  get asWritten() {
    return new Measures(this.scale, this.#reading, "written");
  }

  get isScaled() {
    return this.scale !== "1";
  }

  /** How many it serves at this scale, as a fraction, if the recipe says. */
  get servings() {
    const { servings } = this.#reading;
    return servings ? times(servings, this.scale) : undefined;
  }

  /** The scale of one whole serving more or less, or without servings the next preset.
   * @param {1 | -1} direction */
  stepped(direction) {
    const { servings } = this;
    if (!servings) {
      const now = valueOf(this.scale);
      return direction > 0
        ? PRESETS.find((each) => valueOf(each) > now) ?? parseScale(String(Math.floor(now) + 1))
        : now > 3
        ? String(Math.ceil(now) - 1)
        : PRESETS.findLast((each) => valueOf(each) < now);
    }
    const wanted = (direction > 0 ? Math.floor : Math.ceil)(valueOf(servings)) + direction;
    return wanted > 0 ? parseScale(ratio(wanted, this.#reading.servings ?? 1)) : undefined;
  }

  /** What the button that changes it says. */
  get label() {
    if (this.servings) return text.serves(shownFactor(this.servings));
    return this.isScaled ? text.scaledBy(shownFactor(this.scale)) : text.scale.button;
  }

  /** How much it makes and how long it takes. */
  get summary() {
    const { servings, yield: made, minutes } = this.#reading;
    const scaled = this.isScaled && this.label;
    const size = servings
      ? [scaled ? text.scaledFrom(scaled, String(servings)) : this.label]
      : made
      ? [this.#makes(made)]
      : [scaled];
    return [...size, minutes && text.duration(minutes)].filter(Boolean).join(" · ");
  }

  /** @param {string} made As written. */
  #makes(made) {
    const scaled = this.isScaled && scaledYield(made, this.scale);
    if (!scaled) return text.makes(this.#multiplied(made));
    return text.scaledFrom(text.makes(scaled), made.replace(/(?<=\d) \D*$/, ""));
  }

  /** @param {Entry} ingredient */
  amountOf({ read, name = "", amount = "" }) {
    if (read) return read.portion ? showAmount(read.portion, this.scale, this.system) : amount;
    // Without bars, the amount is somewhere in the name.
    return /\p{N}/u.test(amount || name) ? this.#multiplied(amount).trim() : amount;
  }

  /** @param {Entry[]} ingredients Of one item. */
  totalOf(ingredients) {
    if (ingredients.length === 1) return this.amountOf(ingredients[0]);
    const portions = ingredients.flatMap(({ read }) => read?.portion ?? []);
    const others = ingredients.filter(({ read }) => !read?.portion);
    const sum = portions.length > 0 && sumAmounts(portions, this.scale, this.system);
    return [sum, ...others.map((each) => this.amountOf(each))].filter(Boolean).join(" + ");
  }

  /** Text whose numbers have not been read must still not pass for scaled.
   * @param {string} amount */
  #multiplied(amount) {
    return this.isScaled ? text.multiple(shownFactor(this.scale), amount) : amount;
  }
}
