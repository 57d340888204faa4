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

const SENTENCE = /^[^|]+ [^|]+[.!]$/;
/** Not the "1." of a numbered step. */
const AMOUNT_FIRST = /^[\d\p{No}]+(?![\d.)])|^\d+\.\d/u;

/** A row for each line. One with a marker has that kind. The others have the kind of the row that
 * they went into, unless the markers show that this is a recipe's Markdown, where they are steps.
 * A recipe in plain text is told apart by its look.
 * @param {string} text @param {TypedKind | "title"} into */
export function pastedRows(text, into) {
  const lines = readLines(`#\n${text.trim()}`).slice(1);
  const isUnmarked = lines.every(({ kind }) => kind === "step" || kind === "blank");
  const gap = lines.findIndex(({ kind }) => kind === "blank");

  /** @param {string} line @param {number} index @returns {TypedKind} */
  function kindOf(line, index) {
    if (into === "title") {
      return AMOUNT_FIRST.test(line) && !SENTENCE.test(line) ? "ingredient" : "step";
    }
    const isMethod = into === "ingredient" && gap >= 0 && index > gap && SENTENCE.test(line);
    return isMethod || into === "header" ? "step" : into;
  }

  return lines.flatMap((line, index) => {
    if (line.kind === "blank") return [];
    const entry = newEntry(line.kind, line);
    return isUnmarked ? withKind(entry, kindOf(line.source.trim(), index)) : entry;
  });
}
