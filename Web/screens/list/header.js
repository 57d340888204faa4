import { iconButton } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { openMenu } from "../../ui/menu.js";
import { words } from "../../words.js";
import { estimateText } from "../prices/summary.js";
import { shows } from "../settings/choices.js";
import { screenHeader } from "../shell/header.js";
import { storeTitle } from "../stores/menu.js";
import { scan } from "./commands.js";
import { learnedFrom } from "./route.js";

/** @import { Session } from "../../session.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { ShownList } from "./shown.js" */

const text = words.list;

/** @param {Session} session @param {ShownList} list @param {() => MenuItem[][]} options */
export const listHeader = (session, list, options) =>
  screenHeader(session, {
    title: storeTitle(session, list.store),
    actions: [
      iconButton({ label: text.scan, look: "plain", icon: "barcode" }, {
        id: "list-scan",
        onclick: () => scan(session, list.store),
      }),
      iconButton({ label: text.options, look: "plain", icon: "more" }, {
        id: "list-options",
        "aria-haspopup": "menu",
        onclick: (/** @type {Event} */ event) => openMenu(event, text.options, options()),
      }),
    ],
    below: [
      summary(session, list),
      h("progress", {
        "aria-label": text.progress,
        max: list.lines.length || 1,
        value: list.ticked.length,
      }),
    ],
  });

/** It wraps, yet no tick changes its height, so the lines below stay put.
 * @param {Session} session @param {ShownList} list */
function summary({ view: { rows, member } }, { store, lines, left }) {
  const { kind, trips } = learnedFrom(rows, store, member);
  const learned = text.learned[kind];
  const estimate = shows("prices") && estimateText(rows, store, lines);
  const cost = estimate ? ` · ${estimate}` : "";
  const count = left === 0 && lines.length > 0 ? text.allTicked : text.toGet(left);
  return h(
    "p",
    { class: "summary tally" },
    withRoomFor([text.toGet(lines.length) + cost, text.allTicked + cost], h("b", {}, count), cost),
    " ",
    withRoomFor([learned(0), learned(Math.max(trips, 10))], learned(trips)),
  );
}

/** Text that takes the room of the longest that it may become.
 * @param {[string, string]} extremes @param {...Child} shown */
const withRoomFor = ([first, last], ...shown) =>
  h("span", { class: "steady", "data-first": first, "data-last": last }, h("span", {}, shown));
