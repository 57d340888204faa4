// What has happened to a list between two moments, in words.

import { words } from "../../words.js";
import { isOpen } from "./changes.js";

/** @import { Need } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

/** `by` is known only for what was added.
 * @typedef {{kind: keyof typeof words.news, name: string, by?: string}} Happening */

/** Leaves out what `me` added, and the server's reading of a need, which keeps its stamp.
 * @param {Rows} before @param {Rows} after @param {string} list @param {string | null} me
 * @returns {Happening[]} */
export function happenings(before, after, list, me) {
  const listed = (/** @type {Need | undefined} */ need) =>
    need && need.list === list && isOpen(need) ? need : undefined;
  return after.all("need").flatMap(/** @returns {Happening | []} */ (need) => {
    const [was, is] = [listed(before.get("need", need.id)), listed(need)];
    const { name, author } = need;
    if (!was) {
      if (!is || author === me) return [];
      return { kind: "added", name, by: after.get("member", author ?? "")?.name };
    }
    if (!is) return { kind: need.state === "cleared" ? "cleared" : "removed", name };
    if (is.state !== was.state) {
      return { kind: is.state === "checked" ? "ticked" : "unticked", name };
    }
    return is.stamp === was.stamp ? [] : { kind: "changed", name };
  });
}

/** A sentence for each kind of happening and each author.
 * @param {Happening[]} all */
export function report(all) {
  /** @type {Map<string, Happening[]>} */
  const groups = new Map();
  for (const each of all) {
    const key = `${each.kind}/${each.by}`;
    groups.set(key, [...groups.get(key) ?? [], each]);
  }
  return [...groups.values()].map((group) =>
    words.news[group[0].kind]([...new Set(group.map(({ name }) => name))], group[0].by)
  ).join(" ");
}
