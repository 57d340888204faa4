import { words } from "../../words.js";

/** @import { Session } from "../../session.js" */
/** @import { MenuItem } from "../../ui/menu.js" */

const text = words.merge;

/** For a line's menu: merging its item into another, and splitting off each that went into it.
 * @param {Session} session @param {string} id @returns {MenuItem[]} */
export function mergeMenu(session, id) {
  const { rows } = session.view;
  const item = rows.get("item", id);
  if (!item) return [];
  /** @type {MenuItem[]} */
  const splits = rows.all("item").filter((each) => each.mergedInto === id).map((merged) => ({
    kind: "action",
    icon: "split",
    label: text.split(merged.name),
    run: () =>
      session.submitWithUndo(
        { kind: "splitItem", args: { item: merged.id } },
        text.wasSplit(merged.name, item.name),
        { kind: "mergeItems", args: { item: merged.id, into: id } },
      ),
  }));
  const run = async () => (await import("./merge.js")).openMerge(session, item);
  return [{ kind: "action", icon: "merge", label: text.menu, run }, ...splits];
}
