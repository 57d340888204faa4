import { iconButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { openMenu } from "../../ui/menu.js";
import { words } from "../../words.js";
import { storeTitle } from "../stores/menu.js";
import { learnedFrom } from "./route.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Line } from "./lines.js" */

const text = words.list;

/** Its height never depends on what it says, so the lines below stay put.
 * @param {Session} session @param {Store} store @param {Line[]} lines
 * @param {MenuItem[]} options */
export function listHeader(session, store, lines, options) {
  const ticked = lines.filter((line) => line.checked).length;
  const left = lines.length - ticked;
  const count = left === 0 && ticked > 0 ? text.allTicked : text.toGet(left);
  const { kind, trips } = learnedFrom(session.view.rows, store, session.view.member);
  const learned = text.learned[kind](trips);
  return h(
    "header",
    { class: "screen-header" },
    session.quietLine.element,
    h(
      "div",
      { class: "title-row" },
      storeTitle(session, store),
      iconButton({ label: text.options, look: "plain", icon: "more" }, {
        "aria-haspopup": "menu",
        onclick: (/** @type {Event} */ event) => openMenu(event, text.options, [options]),
      }),
    ),
    h("p", { class: "summary" }, `${count} · ${learned}`),
    h("progress", { "aria-label": text.progress, max: lines.length || 1, value: ticked }),
  );
}
