// The rows of recipes, as docs/sync.md has them.

/** An amount that the server has read, which `amounts.js` scales and writes.
 * @typedef {import("./amounts.js").Portion} Portion */

/** `line` counts the text's lines from 0.
 * @typedef {{line: number, name: string, item: string, portion: Portion | null,
 *   preparation: string | null}} ReadIngredient */

/** A duration in a step. `text` is how the step writes it, with its name in brackets. A range has
 * `seconds` for its lower end.
 * @typedef {{line: number, text: string, seconds: number, mostSeconds: number | null,
 *   name: string | null}} ReadTimer */

/**
 * What the server has understood of a recipe's text.
 * @typedef {object} Reading
 * @property {string[]} tags Without `#`, in lower case.
 * @property {number | null} servings
 * @property {string | null} yield As written, such as "24 cookies".
 * @property {number | null} minutes
 * @property {ReadIngredient[]} ingredients
 * @property {ReadTimer[]} timers
 */

/**
 * @typedef {object} Recipe
 * @property {"recipe"} type
 * @property {string} id
 * @property {string} title
 * @property {string} text
 * @property {string} revision The version that `text` is.
 * @property {Reading | null} reading Null until the server has read the recipe.
 * @property {string} [readText] Only predicted: the earlier text that `reading` is of.
 * @property {Record<string, string>} photos The photo that a file name in the text stands for, where
 *   the name is not itself a photo's id with `.jpeg`.
 * @property {boolean} favourite
 * @property {string | null} rivalOf The recipe with which this one's edit could not be merged.
 * @property {string | null} author The member who saved this version. Null for the folder.
 * @property {number} at When this version was saved.
 * @property {"kept" | "removed"} state
 * @property {number} created
 */

/** A text that a recipe once had. One too old to keep has no `recipe` and no text.
 * @typedef {{type: "recipeVersion", id: string, recipe: string | null, text: string,
 *   author: string | null, at: number}} RecipeVersion */

/** How far one member has got with one recipe. Its id is `RECIPE/MEMBER`.
 * @typedef {{type: "cooking", id: string, recipe: string, member: string, ticked: string[],
 *   scale: string, state: "cooking" | "finished"}} Cooking */

/**
 * @typedef {object} Timer
 * @property {"timer"} type
 * @property {string} id
 * @property {string} name
 * @property {string | null} recipe
 * @property {string | null} step Which of the recipe's buttons started it.
 * @property {number} seconds Of each round's work.
 * @property {number} rest Seconds between rounds.
 * @property {number} rounds
 * @property {number} startedAt In milliseconds since 1970, moved on by each pause.
 * @property {number | null} pausedAt
 * @property {"set" | "removed"} state
 */

export const MOST_RECIPE_BYTES = 1_000_000;
