// Rows that can be many and long stay in storage until a screen asks for them.

/** @import { Standing } from "./ledger.js" */
/** @import { Answer, Row } from "./protocol.js" */

/** In the order of their keys in storage. */
export const LAZY_TYPES = ["meal", "recipe", "recipeVersion"];

const MOST_NOTED = 100;

/** All rows of a type, or one. @typedef {{type: string, id?: string}} Selection */

/**
 * Which lazy rows were stored lately, so that a tab that holds thousands need read only those.
 * @typedef {object} LazyNotes
 * @property {number} since The notes cover every revision after this one.
 * @property {(Row & {revision: number})[]} stored
 * @property {boolean} paged Whether an unfinished download will change rows that have no note.
 */

/** @param {Row} row */
export const isLazy = ({ type }) => LAZY_TYPES.includes(type);

/** A release from before the notes leaves none. @param {Standing} standing @returns {LazyNotes} */
const notesOf = ({ lazy, revision }) => lazy ?? { since: revision, stored: [], paged: true };

/** The notes once `answer` is stored as `revision`.
 * @param {Standing} standing @param {Answer} answer @param {number} revision
 * @returns {LazyNotes} */
export function notesAfter(standing, { rows, reset, more }, revision) {
  const notes = notesOf(standing);
  const fresh = rows.filter(isLazy).map(({ type, id }) => ({ type, id, revision }));
  if (more) return { ...notes, paged: notes.paged || reset || fresh.length > 0 };
  if (notes.paged || reset) return { since: revision, stored: [], paged: false };
  const stored = [...notes.stored, ...fresh];
  const since = stored.at(-MOST_NOTED - 1)?.revision ?? notes.since;
  return { since, stored: stored.filter((note) => note.revision > since), paged: false };
}

/** What must be read to bring the rows of `type` up to date.
 * @param {string} type @param {number | undefined} heldAt The revision of those held, if any are.
 * @param {Standing} standing @returns {Selection[]} */
export function outdated(type, heldAt, standing) {
  const { since, stored } = notesOf(standing);
  if (heldAt === undefined || heldAt < since || heldAt > standing.revision) return [{ type }];
  return stored.filter((note) => note.type === type && note.revision > heldAt);
}
