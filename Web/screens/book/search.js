import { readLines } from "../recipes/lines.js";
import { Catalogue } from "./catalogue.js";
import { Concordance } from "./concordance.js";

/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Card } from "./catalogue.js" */
/** @import { Query, Term } from "./terms.js" */

/** Where a term was found; lower is better. Each is followed by the rank for inside a word. */
const RANKS = { title: 0, ingredients: 2, text: 4, nowhere: 255 };
/** A photo's file name or a link's address, which nobody reads. */
const TARGET = /\]\([^\s()]*\)/g;

/** Finds recipes by their words. Titles can be found at once, and the rest as `readOn` gets to it. */
export class Search {
  catalogue = new Catalogue();
  #titles = new Concordance();
  #ingredients = new Concordance();
  #texts = new Concordance();
  /** @type {Card[]} */
  #unread = [];

  get isComplete() {
    return this.#unread.length === 0;
  }

  /** @param {ReadonlyMap<string, Recipe>} table */
  follow(table) {
    for (const card of this.catalogue.follow(table)) {
      this.#titles.add(card.number, card.recipe.title);
      this.#unread.push(card);
    }
  }

  /** Takes in more recipes' words, for about this long.
   * @param {number} milliseconds */
  readOn(milliseconds) {
    const end = performance.now() + milliseconds;
    for (let card; (card = this.#unread.pop());) {
      this.#ingredients.add(card.number, ingredientNames(card.recipe).join("\n"));
      this.#texts.add(card.number, card.recipe.text.replace(TARGET, " "));
      if (performance.now() >= end) return;
    }
  }

  /** Those of `cards` that have every term and tag, the best first and otherwise in their order.
   * @param {Query} query @param {Card[]} cards */
  find({ terms, tags }, cards = this.catalogue.cards) {
    const tagged = tags.reduce(
      (left, typed) => left.filter((card) => card.tags.some(({ key }) => key.startsWith(typed))),
      cards,
    );
    if (terms.length === 0) return tagged;
    const ranksByTerm = terms.map((term) => this.#ranksOf(term));
    /** @type {Card[][]} */
    const byScore = [];
    for (const card of tagged) {
      let score = 0;
      for (const ranks of ranksByTerm) score += ranks[card.number];
      if (score < RANKS.nowhere) (byScore[score] ??= []).push(card);
    }
    return byScore.flat();
  }

  /** @param {Term} term */
  #ranksOf(term) {
    const ranks = new Uint8Array(this.catalogue.cardsMade).fill(RANKS.nowhere);
    this.#titles.rank(term, RANKS.title, ranks);
    this.#ingredients.rank(term, RANKS.ingredients, ranks);
    this.#texts.rank(term, RANKS.text, ranks);
    return ranks;
  }
}

/** The server's reading saves going through the lines, if it is of this text.
 * @param {Recipe} recipe */
function ingredientNames({ text, reading, readText = text }) {
  const lines = reading && readText === text ? reading.ingredients : readLines(text);
  return lines.flatMap(({ name }) => name ?? []);
}
