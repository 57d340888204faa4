// Changes in words, for the user to decide what becomes of them.

import { namedIn } from "../../sync/outbox.js";
import { words } from "../../words.js";

/** @import { Change } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

const LISTED = 100;
const TYPED_ARGUMENTS = ["text", "name", "amount", "note"];

/** @param {Change} change */
export const actionOf = ({ kind }) => words.refused.actions[kind] ?? words.refused.otherAction;

/** What a change is about, and what was typed for it.
 * @param {Change} change @param {Rows} rows
 * @param {Map<unknown, unknown>} added The texts of needs that may not be among the rows. */
export function subjectOf(change, rows, added = new Map()) {
  const needs = change.kind === "addItem"
    ? []
    : [...namedIn([change])].map((id) => rows.get("need", id)?.name ?? added.get(id));
  const store = rows.get("store", String(change.args.id))?.name;
  const item = rows.get("item", String(change.args.item))?.name;
  const typed = TYPED_ARGUMENTS.map((name) => change.args[name]);
  return [...new Set([...needs, store, item, ...typed])].filter(Boolean).join(" · ");
}

/** @param {Change[]} changes @param {Rows} rows */
export function describeAll(changes, rows) {
  const added = new Map(
    changes.filter(({ kind }) => kind === "addItem").map(({ args }) => [args.id, args.text]),
  );
  const listed = changes.slice(0, LISTED).map((change) =>
    words.question.change(actionOf(change), subjectOf(change, rows, added))
  );
  const rest = changes.length - listed.length;
  return rest > 0 ? [...listed, words.question.more(rest)] : listed;
}
