// What a meal's box offers: recipes, and what has been planned as free text before.

import { limits } from "../../sync/protocol.js";
import { shortened } from "../book/excerpt.js";
import { Search } from "../book/search.js";
import { readQuery } from "../book/terms.js";
import { nameOf } from "../cooking/commands.js";
import { fold, hasWordStarting } from "../items/names.js";
import { shows } from "../settings/choices.js";
import { mealsByDay, recipeOf } from "./meals.js";

/** @import { Session } from "../../session.js" */
/** @import { Recipe } from "../recipes/rows.js" */

/** @typedef {{title: string, recipe?: Recipe}} Dish */

const MOST_FOUND = 20;
const MOST_USUAL = 8;

/** It is never asked to read on, so it knows titles and tags. @type {Search | undefined} */
let lastSearch;

/** @param {Recipe} recipe @returns {Dish} */
export const dishOf = (recipe) => ({
  title: shortened(nameOf(recipe), limits.textCharacters - 1),
  recipe,
});

export class Dishes {
  #session;
  /** The most often planned first. @type {Dish[]} */
  #planned;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    const { rows } = session.view;
    /** @type {Map<string, {dish: Dish, times: number}>} */
    const tally = new Map();
    for (const meal of [...mealsByDay(rows).values()].flat().reverse()) {
      const recipe = shows("recipes") ? recipeOf(rows, meal) : undefined;
      const key = recipe?.id ?? fold(meal.title);
      const dish = recipe ? dishOf(recipe) : { title: meal.title };
      const entry = tally.get(key) ?? { dish, times: 0 };
      entry.times++;
      tally.set(key, entry);
    }
    this.#planned = [...tally.values()].sort((a, b) => b.times - a.times).map(({ dish }) => dish);
  }

  /** Recipes may still be arriving while the form is open. */
  get #search() {
    if (!shows("recipes")) return new Search();
    lastSearch ??= new Search();
    lastSearch.follow(this.#session.view.rows.table("recipe"));
    return lastSearch;
  }

  /** To choose from without typing. */
  get usual() {
    const often = this.#planned.slice(0, MOST_USUAL);
    const favourites = this.#search.catalogue.cards.map(({ recipe }) => recipe)
      .filter(({ id, favourite }) => favourite && !often.some(({ recipe }) => recipe?.id === id));
    return [...often, ...favourites.slice(0, MOST_USUAL).map(dishOf)];
  }

  /** @param {string} typed @returns {Dish[]} */
  find(typed) {
    const query = readQuery(typed);
    if (query.terms.length + query.tags.length === 0) return [];
    const recipes = this.#search.find(query).slice(0, MOST_FOUND);
    const start = fold(typed.trim());
    const texts = this.#planned.filter(({ title, recipe }) =>
      !recipe && fold(title) !== start && hasWordStarting(fold(title), start)
    );
    return [...recipes.map(({ recipe }) => dishOf(recipe)), ...texts.slice(0, MOST_FOUND)];
  }

  /** The recipe with just this title. @param {string} title */
  recipeNamed(title) {
    const folded = fold(title);
    const query = readQuery(title);
    if (query.terms.length === 0) return;
    return this.#search.find(query).find(({ recipe }) => fold(recipe.title) === folded)?.recipe;
  }
}
