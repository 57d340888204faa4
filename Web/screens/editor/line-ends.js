import { sharedEnds } from "./difference.js";
import { LINE_END } from "./outline.js";

/** A text box knows only `\n`. This gives what it now holds the line ends that the text had.
 * @param {string} before @param {string} typed */
export function withLineEndsOf(before, typed) {
  if (!before.includes("\r")) return typed;
  const ends = before.match(LINE_END) ?? [];
  const [old, lines] = [before.split(LINE_END), typed.split("\n")];
  const { head, tail } = sharedEnds(old, lines);
  /** @param {number} index */
  const endOf = (index) => {
    const isAbove = index <= head && index < lines.length - tail;
    return ends[isAbove ? index : index + old.length - lines.length] ?? ends[0];
  };
  return lines.map((line, index) => index < lines.length - 1 ? line + endOf(index) : line).join("");
}
