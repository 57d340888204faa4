import { h } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { pantry } from "../../words/pantry.js";
import { capitalised } from "../items/names.js";
import { amountText, Supply } from "./commands.js";
import { showQuantity } from "./quantities.js";
import { openMinimum, trackingRow } from "./rules.js";
import { isTracked } from "./stocking.js";
import { byName } from "./shelves.js";

/** @import { Session } from "../../session.js" */
/** @import { Item } from "../../sync/protocol.js" */

const text = pantry.rules;

/** The minimums, and the items and categories that opt in or out. @param {Session} session */
export function openRules(session) {
  openPanel({
    title: text.title,
    height: "full",
    body() {
      const { rows } = session.view;
      const ruled = rows.all("stockRule").flatMap((rule) => {
        const item = rows.get("item", rule.id);
        return item && item.state !== "merged" ? { ...rule, item, name: item.name } : [];
      }).sort(byName);
      const minimums = ruled.flatMap(({ item, minimum }) =>
        minimum ? minimumRow(session, item, showQuantity(minimum)) : []
      );
      const own = ruled.filter(({ tracked }) => tracked !== null).map(({ item, name }) =>
        trackingRow(session, item, {
          title: capitalised(name),
          note: words.category(item.category),
        })
      );
      const categories = Object.keys(words.categories).map((id) => categoryRow(session, id));
      return [
        minimums.length > 0
          ? section({ key: "minimums", title: text.minimums, rows: minimums })
          : h("p", { class: "hint" }, text.noMinimums),
        own.length > 0 && section({ key: "items", title: text.items, rows: own }),
        section({ key: "categories", title: text.categories, rows: categories }),
      ];
    },
  });
}

/** @param {Session} session @param {Item} item @param {string} minimum */
function minimumRow(session, { id, name }, minimum) {
  const supply = new Supply(session, { key: id, name });
  return row({
    key: `minimum/${id}`,
    title: supply.name,
    note: supply.stock ? pantry.forms.inStock(amountText(supply.batches)) : pantry.details.out,
    detail: text.atLeast(minimum),
    action: { kind: "details", run: () => openMinimum(supply) },
  });
}

/** @param {Session} session @param {string} category */
function categoryRow(session, category) {
  const id = `category/${category}`;
  const checked = isTracked(session.view.rows, { id, category });
  const onToggle = () =>
    session.submit([{ kind: "setStockRule", args: { id, tracked: !checked } }]);
  return row({
    key: id,
    title: words.category(category),
    action: { kind: "switch", icon: "basket", checked, onToggle },
  });
}
