// A recipe's text as rows, and back. A row that was left alone is written as it was read.

import { readLines, writeLine } from "../recipes/lines.js";

/** @import { Line } from "../recipes/lines.js" */

/** @typedef {Omit<Line, "source">} Fields */
/** @typedef {"text" | "name" | "amount" | "preparation"} FieldName */
/** What Grocery puts above a line: nothing, or for "apart" a blank line.
 * @typedef {"first" | "tight" | "apart"} Spacing */
/** How a row stood in the text, with the blank lines above it and its line end.
 * @typedef {{line: Line, gap: string, end: string, spacing: Spacing}} Origin */
/** @typedef {{kind: "sending", file: File} | {kind: "failed", file: File, message: string}} Upload */
/** One row. An edit makes a new one with the same key.
 * @typedef {{key: string, fields: Fields, origin?: Origin, upload?: Upload}} Entry */
/** @typedef {{title: Entry, rows: Entry[], tail: string, newline: string}} Outline */

export const LINE_END = /\r\n|\n|\r/g;

let keys = 0;

/** @param {Fields["kind"]} kind @param {Partial<Fields>} [fields] @returns {Entry} */
export const newEntry = (kind, fields) => ({
  key: `entry/${keys++}`,
  fields: { text: "", ...fields, kind },
});

/** @param {Entry} entry @param {Partial<Fields>} fields @returns {Entry} */
export const edited = (entry, fields) => ({ ...entry, fields: { ...entry.fields, ...fields } });

/** Those that are typed into. @param {Fields} fields @returns {FieldName[]} */
export const fieldNames = ({ kind }) =>
  kind === "ingredient" ? ["name", "amount", "preparation"] : ["text"];

/** @param {Fields} fields */
export const isEmpty = (fields) =>
  !fields.file && fieldNames(fields).every((name) => !fields[name]?.trim());

/** @param {Fields | undefined} above @param {Fields} fields @returns {Spacing} */
function spacingOf(above, { kind }) {
  if (!above) return "first";
  return above.kind === "ingredient" && kind === "ingredient" ? "tight" : "apart";
}

/** @param {string} text @returns {Outline} */
export function readOutline(text) {
  const ends = text.match(LINE_END) ?? [];
  /** @type {Entry[]} */
  const entries = [];
  let gap = "";
  readLines(text).forEach((line, index) => {
    const end = ends[index] ?? "";
    if (line.kind === "blank") return void (gap += line.source + end);
    const origin = { line, gap, end, spacing: spacingOf(entries.at(-1)?.fields, line) };
    entries.push({ ...newEntry(line.kind, line), origin });
    gap = "";
  });
  const title = entries[0]?.fields.kind === "title" ? entries.shift() : undefined;
  return { title: title ?? newEntry("title"), rows: entries, tail: gap, newline: ends[0] ?? "\n" };
}

/** The line as it was read, if the row still says the same. @param {Entry} entry */
function unchangedSource({ fields, origin }) {
  if (!origin || origin.line.kind !== fields.kind) return;
  const isSame = fieldNames(fields).every((name) => fields[name] === origin.line[name]);
  return isSame ? origin.line.source : undefined;
}

/** Rows that were added or emptied, and hold nothing, are left out.
 * @param {Outline} outline */
export function writeOutline({ title, rows, tail, newline }) {
  /** @param {Entry} entry */
  const counts = (entry) => !isEmpty(entry.fields) || unchangedSource(entry) !== undefined;
  const filled = rows.filter(counts);
  // Without a line for the title, a step or a header at the top would be read as one.
  const [top] = filled;
  const isTopSafe = !top || top.origin?.spacing === "first" && unchangedSource(top) !== undefined;
  const entries = counts(title) || !isTopSafe ? [title, ...filled] : filled;
  return entries.map((entry, index) => {
    const { fields, origin } = entry;
    const gap = gapAbove(origin, spacingOf(entries[index - 1]?.fields, fields), newline);
    const end = origin && (origin.end || index === entries.length - 1) ? origin.end : newline;
    return gap + (unchangedSource(entry) ?? writeLine(fields)) + end;
  }).join("") + tail;
}

/** A gap that holds a rule, such as `---`, stays with its row.
 * @param {Origin | undefined} origin @param {Spacing} spacing @param {string} newline */
function gapAbove(origin, spacing, newline) {
  if (origin && (origin.spacing === spacing || origin.gap.trim())) return origin.gap;
  return spacing === "apart" ? newline : "";
}
