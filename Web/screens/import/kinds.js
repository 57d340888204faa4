// Correcting the kinds that were guessed for the lines of plain text.

/** @import { GuessedLine } from "./server.js" */

/** Gives `count` lines from `start` on the kind. A recipe has one title, so an earlier one becomes
 * description.
 * @param {GuessedLine[]} lines @param {GuessedLine["kind"]} kind @param {number} start
 * @returns {GuessedLine[]} */
export const withKind = (lines, kind, start, count = 1) =>
  lines.map((line, index) => {
    if (index >= start && index < start + count) return { ...line, kind };
    return kind === "title" && line.kind === "title" ? { ...line, kind: "description" } : line;
  });

/** How many lines straight after this one have its kind, and so may be wrong in the same way.
 * @param {GuessedLine[]} lines @param {number} index */
export function runAfter(lines, index) {
  const rest = lines.slice(index + 1);
  const end = rest.findIndex(({ kind }) => kind !== lines[index].kind);
  return end < 0 ? rest.length : end;
}
