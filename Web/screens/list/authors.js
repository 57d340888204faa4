import { words } from "../../words.js";
import { activeMembers } from "../household/changes.js";
import { swapMarks } from "./amount.js";
import { recipesOf } from "./lines.js";

/** @import { Need } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Line } from "./lines.js" */

const text = words.list;

/** Names who added a need: another member, or "you". In a household of one it names nobody.
 * @param {Rows} rows @param {string | null} me @returns {(need: Need) => string | undefined} */
export function authors(rows, me) {
  if (activeMembers(rows).length < 2) return () => undefined;
  // A need that is only predicted has no author yet, and was typed here.
  return ({ author = me }) => author === me ? text.you : rows.get("member", author ?? "")?.name;
}

/** Whether each note belongs beside its own amount, as in "2 (red) + 3 (green)".
 * @param {Line} line */
export const hasNotesByPart = ({ needs, amount }) =>
  amount !== "" && needs.some(({ note }) => note !== needs[0].note);

/** Says where a line came from: its recipes, who added the rest, and each part of a summed amount. A
 * line that only oneself added names nobody.
 * @param {Rows} rows @param {string | null} me @returns {(line: Line) => string} */
export function bylines(rows, me) {
  const authorOf = authors(rows, me);
  return (line) => {
    const { needs, amount } = line;
    const typed = needs.filter((need) => !need.recipe);
    const recipes = typed.length < needs.length
      ? recipesOf(line).map(([, title]) => title).join(", ")
      : "";
    if (typed.length === 0 && !hasNotesByPart(line)) return recipes;
    const names = [...new Set(typed.flatMap((need) => authorOf(need) ?? []))];
    const others = names.filter((name) => name !== text.you);
    if (needs.length > 1 && amount) {
      const parts = needs.map((need) =>
        text.part(
          need.amount && swapMarks(need.amount),
          hasNotesByPart(line) ? need.note : null,
          (others[0] || recipes) && authorOf(need),
          need.recipeTitle,
        )
      );
      return parts.join(" + ") === swapMarks(amount) ? "" : parts.join(" + ");
    }
    if (others.length === 0) return recipes;
    const addedBy = text.addedBy(names.includes(text.you) ? [...others, text.you] : others);
    return recipes ? `${recipes} · ${addedBy}` : addedBy;
  };
}
