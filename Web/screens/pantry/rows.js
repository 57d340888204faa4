// The rows of the pantry, as docs/sync.md has them.

/** @import { Day } from "../plan/days.js" */

/** @typedef {typeof PLACES[number]} Place */

/** An exact amount. `count` is such as "227/1000", `unit` is singular or null for a plain count, and
 * `pack` is what each of the things counted holds.
 * @typedef {{count: string, unit: string | null, pack?: {count: string, unit: string}}} Quantity */

/** Where an item is usually kept, and for how many days it keeps in each place and once opened.
 * @typedef {{place: Place, days: Partial<Record<Place, number>>,
 *   opened?: {place: Place, days: number}}} ShelfLife */

/**
 * Some of an item, which came in at one time. A tick's has the id `NEED/STAMP`.
 * @typedef {object} Batch
 * @property {"batch"} type
 * @property {string} id
 * @property {string | null} item Null until the server has read the text.
 * @property {string} name
 * @property {string | null} need The need whose tick brought it.
 * @property {string | null} amount As it was written.
 * @property {Quantity | null} quantity What came in. Null counts as one, of no known size.
 * @property {string} left Exact, in the unit of `quantity`.
 * @property {Place} place
 * @property {number} at When it came in, by the device's clock.
 * @property {Day} bought
 * @property {Day | null} opened
 * @property {Day | null} moved When it last went into the freezer or came out.
 * @property {Day | null} expires
 * @property {"estimate" | "set"} basis Of `expires`.
 * @property {Day | null} confirmed When someone last vouched for it. Without that it is a guess.
 * @property {"stocked" | "usedUp" | "thrownAway" | "takenBack" | "lapsed"} state
 * @property {number} created
 */

/** Some taken from a batch or added to it, in the batch's unit. A batch's `left` follows from these.
 * @typedef {{type: "movement", id: string, batch: string, kind: "use" | "add", count: string,
 *   at: number, state: "made" | "undone" | "settled"}} Movement */

/** How the household wants an item stocked. Its id is the item's, or `category/NAME`. An item's
 * `tracked` overrules its category's unless it is null.
 * @typedef {{type: "stockRule", id: string, tracked: boolean | null, place: Place | null,
 *   minimum: Quantity | null}} StockRule */

export const PLACES = /** @type {const} */ (["fridge", "freezer", "cupboard"]);
