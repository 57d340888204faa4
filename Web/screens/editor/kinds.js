// Turning one kind of row into another, and lines of text into rows.

import { readLines } from "../recipes/lines.js";
import { edited, newEntry } from "./outline.js";

/** @import { Entry, Fields } from "./outline.js" */

/** The kinds that are typed, and so can become each other. */
export const TYPED_KINDS = /** @type {const} */ (["ingredient", "step", "header", "note"]);

/** @typedef {typeof TYPED_KINDS[number]} TypedKind */

/** The kind of a row that is added beside one of this kind. @param {Fields} fields */
export const kindBeside = ({ kind }) => TYPED_KINDS.find((typed) => typed === kind) ?? "step";

/** @param {Fields} ingredient */
const asSentence = ({ amount, name, preparation }) =>
  [[amount, name].filter(Boolean).join(" "), preparation].filter(Boolean).join(", ");

/** @param {string} text */
function asIngredient(text) {
  const [{ name = text, amount = "", preparation = "" }] = readLines(`- ${text}`);
  return { name, amount, preparation };
}

/** An ingredient that comes back unedited has its three fields again.
 * @param {Entry} entry @param {TypedKind} kind */
export function withKind(entry, kind) {
  const { fields } = entry;
  if (fields.kind === kind) return entry;
  if (fields.kind === "ingredient") return edited(entry, { kind, text: asSentence(fields) });
  if (kind !== "ingredient" || asSentence(fields) === fields.text) return edited(entry, { kind });
  return edited(entry, { kind, ...asIngredient(fields.text) });
}

/** A row for each line. One with a marker has that kind. The others have the kind of the row that
 * they went into, unless the markers show that this is a recipe's Markdown, where they are steps.
 * @param {string} text @param {TypedKind} into */
export function pastedRows(text, into) {
  const lines = readLines(`#\n${text}`).slice(1).filter(({ kind }) => kind !== "blank");
  const isUnmarked = lines.every(({ kind }) => kind === "step");
  const entries = lines.map((line) => newEntry(line.kind, line));
  return isUnmarked && into !== "header" ? entries.map((entry) => withKind(entry, into)) : entries;
}
