import { words } from "../../words.js";
import { activeMembers } from "../household/changes.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Line } from "./lines.js" */

/** Says who added a line. One's own lines say nothing, and nor do any in a household of one.
 * @param {Rows} rows @param {string | null} me @returns {(line: Line) => string} */
export function bylines(rows, me) {
  if (activeMembers(rows).length < 2) return () => "";
  return ({ needs }) => {
    // A need that is only predicted has no author yet, and was typed here.
    const authors = [...new Set(needs.map(({ author = me }) => author))];
    const others = authors.flatMap((id) => id && id !== me && rows.get("member", id)?.name || []);
    if (others.length === 0) return "";
    return words.list.addedBy(authors.includes(me) ? [...others, words.list.you] : others);
  };
}
