// What a phone stores, and what follows from it.

/** @import { LazyNotes, Selection } from "./lazy.js" */
/** @import { Refusal } from "./outbox.js" */
/** @import { Page } from "./pages.js" */
/** @import { Change, Row } from "./protocol.js" */

/**
 * Where the phone stands with the server.
 * @typedef {object} Standing
 * @property {number} revision Grows whenever rows, cursor or journal move on. An answer is stored
 *   only at the revision that its request was made at; a cursor alone can come round again.
 * @property {string | null} cursor
 * @property {string | null} member
 * @property {string | null} release The one that last had every row sent.
 * @property {number | null} syncedAt
 * @property {Change[]} restored The journal's changes that the server's log lacks.
 * @property {LazyNotes} [lazy]
 */

/** `member` made the change, and `leftBy` is another member who chose not to send it.
 * @typedef {{change: Change, member: string | null, leftBy?: string | null}} Queued */
/** @typedef {{change: Change, member: string, at: number}} Sent */
/** @typedef {{standing: Standing, outbox: Queued[], parked: Refusal[]}} Ledger */

/** A last page moves itself and the pages before it into the rows. A drop spares lazy rows.
 * @typedef {{kind: "page" | "lastPage", page: Page}
 *   | {kind: "drop", where: (row: Row) => boolean}} RowsWrite */

/**
 * What is left out stays as it is.
 * @typedef {object} Write
 * @property {Standing} [standing]
 * @property {Queued[]} [outbox]
 * @property {Refusal[]} [parked]
 * @property {(journal: Sent[]) => Sent[]} [editJournal]
 * @property {Sent[]} [journalled] Appended, after any edit.
 * @property {RowsWrite} [rows]
 */

/** Gives nothing if nothing is to be written.
 * @typedef {(ledger: Ledger) => Write | undefined} Decision */

/** What to read besides the rows and pages that are not lazy.
 * @typedef {{lazy: Selection[], lazyPages: boolean}} Reading */
/** @typedef {{rows: Row[], pages: Page[]}} Replica */

/**
 * Shared by every tab. Each call is one transaction, and they take effect in the order made.
 * @typedef {object} Storage
 * @property {(plan: (standing: Standing) => Reading | undefined) =>
 *   Promise<{ledger: Ledger, replica?: Replica}>} read Leaves out the replica if nothing is planned.
 * @property {() => Promise<Sent[]>} readJournal Oldest first.
 * @property {(entries: Queued[], unpark?: string) => Promise<void>} enqueue
 *   Appends to the outbox, and drops the parked change with the id `unpark`.
 * @property {(decide: Decision) => Promise<Write | undefined>} update Gives what it wrote.
 */

/** @typedef {{kind: "restored" | "otherMember", changes: Change[]}} Question */

/** @type {Standing} */
export const BLANK = {
  revision: 0,
  cursor: null,
  member: null,
  release: null,
  syncedAt: null,
  restored: [],
};

/** @param {{change: Change}[]} entries */
export const changesOf = (entries) => entries.map(({ change }) => change);

/** @param {Change[]} changes */
export const idsOf = (changes) => new Set(changes.map(({ id }) => id));

/** @param {Queued} entry @param {Standing} standing */
const isOwn = (entry, { member }) => entry.member === null || entry.member === member;

/** The outbox of the member that the device is now.
 * @param {Ledger} ledger */
export const ownChanges = ({ outbox, standing }) =>
  changesOf(outbox.filter((entry) => isOwn(entry, standing)));

/** Other members' unsent changes that this member has not yet chosen to send or leave.
 * @param {Ledger} ledger */
export const inheritedChanges = ({ outbox, standing }) =>
  changesOf(outbox.filter((entry) => !isOwn(entry, standing) && entry.leftBy !== standing.member));

/** What the user must decide before the outbox goes on.
 * @param {Ledger} ledger @returns {Question | null} */
export function questionOf(ledger) {
  const { restored } = ledger.standing;
  if (restored.length > 0) return { kind: "restored", changes: restored };
  const changes = inheritedChanges(ledger);
  return changes.length > 0 ? { kind: "otherMember", changes } : null;
}
