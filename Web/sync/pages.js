// A download's pages are kept apart from the rows until the last one has come.

import { isLazy } from "./lazy.js";
import { replay } from "./replica.js";

/** @import { Change, Row } from "./protocol.js" */
/** @import { Reducer, Rows } from "./replica.js" */

/** `accepted` are the changes that the page's answer took off the outbox.
 * @typedef {{reset: boolean, accepted: Change[], rows: Row[]}} Page */

/** What to show while more pages are to come. An accepted change's effect may be in this page or in
 * a later one, so it is predicted under the page's rows: it is neither missing nor there twice.
 * A reset drops nothing yet, so the list does not go blank.
 * @param {Rows} shown @param {Page} page @param {Record<string, Reducer>} reducers */
export const withPage = (shown, page, reducers) =>
  replay(shown, page.accepted, reducers).with(page.rows);

/** Two pages that come to the same as this one. The second has only its lazy rows.
 * @param {Page} page @returns {[Page, Page]} */
export const split = (page) => [
  { ...page, rows: page.rows.filter((row) => !isLazy(row)) },
  { reset: false, accepted: [], rows: page.rows.filter(isLazy) },
];

/** A whole download as one: its rows, and whether they replace all others.
 * @param {Page[]} pages */
export function merged(pages) {
  const start = pages.findLastIndex((page) => page.reset);
  return { reset: start >= 0, rows: pages.slice(Math.max(start, 0)).flatMap((page) => page.rows) };
}
