import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { textField } from "../../ui/field.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { isInUse } from "./known.js";
import { hasWordStarting, keyOf } from "./names.js";

/** @import { Session } from "../../session.js" */
/** @import { Item } from "../../sync/protocol.js" */

const text = words.merge;
const MOST_SHOWN = 100;

/** Lets the user pick the item that this one goes into.
 * @param {Session} session @param {Item} item */
export function openMerge(session, item) {
  const isAlike = (/** @type {Item} */ other) => Number(other.category === item.category);
  const others = session.view.rows.all("item")
    .filter((other) => other.id !== item.id && isInUse(other))
    .sort((a, b) => isAlike(b) - isAlike(a) || a.name.localeCompare(b.name))
    .map((other) => ({ other, keys: [other.name, ...other.spellings].map(keyOf) }));
  let typed = "";

  /** @param {Event} event */
  function search(event) {
    typed = keyOf(/** @type {HTMLInputElement} */ (event.target).value);
    session.draw();
  }

  /** @param {Item} into */
  function merge(into) {
    panel.close();
    session.submitWithUndo(
      { kind: "mergeItems", args: { item: item.id, into: into.id } },
      text.wasMerged(item.name, into.name),
      { kind: "splitItem", args: { item: item.id } },
    );
  }

  function results() {
    const found = others.filter(({ keys }) => keys.some((key) => hasWordStarting(key, typed)));
    if (found.length === 0) {
      return emptyState({ icon: "basket", title: text.noneTitle, text: text.none });
    }
    const rows = found.slice(0, MOST_SHOWN).map(({ other }) =>
      row({
        key: other.id,
        title: other.name,
        detail: words.category(other.category),
        action: { kind: "action", icon: "merge", run: () => merge(other) },
      })
    );
    return section({ key: "items", rows });
  }

  const panel = openPanel({
    title: text.title(item.name),
    height: "full",
    closeLabel: words.cancel,
    head: () => [
      h("p", { class: "hint" }, text.effect),
      textField(text.search, { name: "search", oninput: search }),
    ],
    body: results,
  });
}
