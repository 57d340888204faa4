// The wire format of docs/sync.md.

/** @import { Barcode } from "../screens/barcodes/changes.js" */
/** @import { Batch, Movement, Quantity, ShelfLife, StockRule } from "../screens/pantry/rows.js" */
/** @import { Meal } from "../screens/plan/rows.js" */
/** @import { Cooking, Recipe, RecipeVersion, Timer } from "../screens/recipes/rows.js" */

/** @typedef {{code: string, cause: string, remedy: string}} Problem */
/** @typedef {{id: string, kind: string, args: Record<string, unknown>}} Change */
/** @typedef {{id: string, status: string, problem?: Problem}} Result */
/** @typedef {{type: string, id: string}} Row */

/**
 * @typedef {object} SyncRequest
 * @property {string | null} cursor
 * @property {Change[]} changes
 * @property {string} [member]
 * @property {string[]} [journal]
 * @property {true} [snapshot]
 * @property {string} [timeZone]
 */

/**
 * @typedef {object} Answer
 * @property {string} cursor
 * @property {boolean} reset
 * @property {boolean} more
 * @property {string} member
 * @property {Result[]} results
 * @property {Row[]} rows
 * @property {string[] | null} [missing]
 */

/** @typedef {{latitude: number, longitude: number}} Location */
/** How much an amount is. Two extents compare if they have one dimension.
 * @typedef {{dimension: string, size: number}} Extent */

/**
 * @typedef {object} Store
 * @property {"store"} type
 * @property {string} id
 * @property {string} name
 * @property {string} list
 * @property {"open" | "removed"} state
 * @property {"learned" | "manual"} [ordering]
 * @property {Location | null} [location]
 * @property {number} trips
 * @property {number} created
 */

/**
 * @typedef {object} Need
 * @property {"need"} type
 * @property {string} id
 * @property {string} list
 * @property {string | null} item Null until the server has read the text.
 * @property {string} text
 * @property {string} name
 * @property {string | null} amount
 * @property {Extent | null} [extent] Absent until the server has read the amount.
 * @property {Quantity | null} [quantity] Likewise. A range counts as its upper end.
 * @property {string | null} note
 * @property {string | null} [author] A member. Absent until the server has sent the row.
 * @property {string | null} [recipe] The recipe that asked for it.
 * @property {string | null} [recipeTitle] As it was then, so that the list needs no recipes.
 * @property {string | null} [meal] The planned meal that it is for.
 * @property {string} [category] Only predicted: a correction to an item that has no row yet.
 * @property {"needed" | "checked" | "cleared" | "removed"} state
 * @property {string} stamp
 * @property {number} created
 */

/**
 * @typedef {object} Item
 * @property {"item"} type
 * @property {string} id
 * @property {string} name
 * @property {string} category
 * @property {string[]} spellings
 * @property {"known" | "unused" | "merged"} [state] Absent in rows stored by an older release.
 * @property {string | null} [mergedInto]
 * @property {ShelfLife} [shelfLife]
 */

/** @typedef {{type: "place", id: string, store: string, item: string, position: number,
 *   basis?: "learned" | "guessed"}} Place */
/** @typedef {{type: "dismissal", id: string, state: "dismissed" | "lifted"}} Dismissal */
/** @typedef {{needs: string[], amount: string | null, extent?: Extent | null}} Sum */
/** @typedef {{type: "total", id: string, sums: Sum[]}} Total */
/** @typedef {{type: "preference", id: string, value: string}} HouseholdPreference */
/** @typedef {{type: "ownRoute", id: string, trips: number}} OwnRoute */

/**
 * What a line cost in a store, or is to cost.
 * @typedef {object} Price
 * @property {"price"} type
 * @property {string} id
 * @property {string} store
 * @property {string} need The oldest of the line's needs.
 * @property {string} item
 * @property {number} minor Whole minor units, such as cents, for all of `amount`.
 * @property {string} currency
 * @property {string | null} amount
 * @property {Extent | null} extent
 * @property {{minor: number, per: string | null} | null} unitPrice `per` is null for each.
 * @property {number} at
 * @property {number} created
 * @property {"set" | "cleared"} state
 */

/**
 * @typedef {object} Member
 * @property {"member"} type
 * @property {string} id
 * @property {string} name
 * @property {"active" | "former"} state
 * @property {boolean} ownRoute
 */

/**
 * @typedef {object} RowTypes
 * @property {Store} store
 * @property {Member} member
 * @property {Need} need
 * @property {Item} item
 * @property {Place} place
 * @property {OwnRoute} ownRoute
 * @property {Total} total
 * @property {Dismissal} dismissal
 * @property {Price} price
 * @property {Barcode} barcode
 * @property {HouseholdPreference} preference
 * @property {Recipe} recipe
 * @property {RecipeVersion} recipeVersion
 * @property {Cooking} cooking
 * @property {Timer} timer
 * @property {Meal} meal
 * @property {Batch} batch
 * @property {Movement} movement
 * @property {StockRule} stockRule
 */

export const limits = {
  textCharacters: 1000,
  nameCharacters: 100,
  openNeeds: 5000,
  minorUnits: 1e12,
  journalChanges: 20_000,
  batchChanges: 500,
  // Far below the server's 2 MB, so that a batch gets through a weak signal before it times out.
  batchBytes: 200_000,
};

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isObject = (value) => typeof value === "object" && value !== null;

/** @param {unknown} value @param {...string} fields */
const hasText = (value, ...fields) =>
  isObject(value) && fields.every((field) => typeof value[field] === "string");

/** @param {unknown} value @returns {value is Problem} */
export const isProblem = (value) => hasText(value, "code", "cause", "remedy");

/** Tells the server's answer from whatever a captive portal or a proxy sends with a 200.
 * @param {unknown} body @returns {body is Answer} */
export function isAnswer(body) {
  return isObject(body) && hasText(body, "cursor", "member") &&
    typeof body.reset === "boolean" && typeof body.more === "boolean" &&
    Array.isArray(body.missing ?? []) &&
    Array.isArray(body.results) && body.results.every((each) => hasText(each, "id", "status")) &&
    Array.isArray(body.rows) && body.rows.every((each) => hasText(each, "type", "id"));
}

/** An id of 96 random bits.
 * @param {() => number} random Gives numbers from 0 up to 1. */
export function mintId(random) {
  const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-";
  return Array.from({ length: 16 }, () => alphabet[Math.floor(random() * 64)]).join("");
}
