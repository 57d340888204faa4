import { compare, oldestFirst } from "../../sync/replica.js";
import { fold } from "../items/names.js";
import { readingOf } from "../recipes/reading.js";

/** @import { Recipe } from "../recipes/rows.js" */

/**
 * One text of one recipe. An edit makes a new card.
 * @typedef {object} Card
 * @property {number} number Counts up from 0.
 * @property {Recipe} recipe
 * @property {Tag[]} tags
 */

/** `key` is folded, and `name` is how it was first met.
 * @typedef {{key: string, name: string, count: number}} Tag */

/** The recipes that are kept, in order, with their tags. It does only the work that a change makes. */
export class Catalogue {
  /** By title. @type {Card[]} */
  cards = [];
  /** The commonest first. @type {Tag[]} */
  tags = [];
  /** Recipes that have a rival version or are one. @type {Set<string>} */
  contested = new Set();
  cardsMade = 0;
  /** @type {ReadonlyMap<string, Recipe> | undefined} */
  #table;
  /** @type {Map<string, Card>} */
  #byId = new Map();
  /** By key, and by every spelling. @type {Map<string, Tag>} */
  #tags = new Map();
  #collator = new Intl.Collator(undefined, { numeric: true });

  /** @param {string} id */
  get(id) {
    return this.#byId.get(id);
  }

  /** Gives the cards that are new.
   * @param {ReadonlyMap<string, Recipe>} table */
  follow(table) {
    if (table === this.#table) return [];
    this.#table = table;
    const before = this.#byId;
    this.#byId = new Map();
    const fresh = [];
    for (const recipe of table.values()) {
      if (recipe.state !== "kept") continue;
      let card = before.get(recipe.id);
      if (card?.recipe.text !== recipe.text || card.recipe.title !== recipe.title) {
        card = { number: this.cardsMade++, recipe, tags: this.#tagsOf(recipe) };
        fresh.push(card);
      } else if (card.recipe !== recipe) {
        Object.assign(card, { recipe, tags: this.#tagsOf(recipe) });
      }
      this.#byId.set(recipe.id, card);
    }
    this.cards = this.cards.filter((card) => this.get(card.recipe.id) === card).concat(fresh);
    if (fresh.length > 0) this.cards.sort((a, b) => this.#order(a.recipe, b.recipe));
    this.#tally();
    return fresh;
  }

  /** @param {Recipe} a @param {Recipe} b */
  #order(a, b) {
    return this.#collator.compare(a.title, b.title) || oldestFirst(a, b);
  }

  /** @param {Recipe} recipe */
  #tagsOf(recipe) {
    const tags = readingOf(recipe).tags.map((name) => {
      const known = this.#tags.get(name);
      if (known) return known;
      const key = fold(name);
      const tag = this.#tags.get(key) ?? { key, name, count: 0 };
      this.#tags.set(key, tag).set(name, tag);
      return tag;
    });
    return [...new Set(tags)];
  }

  #tally() {
    const known = [...new Set(this.#tags.values())];
    for (const tag of known) tag.count = 0;
    this.contested = new Set();
    for (const { recipe: { id, rivalOf }, tags } of this.cards) {
      for (const tag of tags) tag.count++;
      if (rivalOf && this.get(rivalOf)) this.contested.add(id).add(rivalOf);
    }
    this.tags = known.filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count || compare(a.key, b.key));
  }
}
