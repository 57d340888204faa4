// The rows of the meal plan, as docs/sync.md has them.

/** @import { Day } from "./days.js" */

/** @typedef {typeof SLOTS[number]} Slot */

/**
 * @typedef {object} Meal
 * @property {"meal"} type
 * @property {string} id
 * @property {Day} date
 * @property {Slot | null} slot
 * @property {string} title Free text, or the recipe's title, so that showing it needs no recipes.
 * @property {string | null} recipe
 * @property {number | null} servings
 * @property {string} scale Of the recipe, such as "5/3".
 * @property {string[]} settled The items of which nothing more is to be bought for it.
 * @property {string[]} [bought] Its needs that have been ticked. Only `needIdFor` reads it.
 * @property {"planned" | "cooked" | "removed"} state
 * @property {number} created
 */

/** In the order of a day. A meal without one stands with the dinners. */
export const SLOTS = /** @type {const} */ (["breakfast", "lunch", "dinner", "snack"]);
