import { iconButton } from "../../ui/button.js";
import { openMenu } from "../../ui/menu.js";
import { book as text } from "../../words/book.js";
import { exporting } from "../../words/export.js";
import { openExport } from "../export/household.js";
import { openTimers } from "../timers/sheet.js";
import { openDeleted } from "./deleted.js";
import { importRecipes, writeRecipe } from "./empty.js";

/** @import { Session } from "../../session.js" */
/** @import { MenuItem } from "../../ui/menu.js" */

/** @type {MenuItem[]} */
const WAYS_IN = [
  { kind: "action", icon: "pencil", label: text.writeFirst, run: writeRecipe },
  { kind: "action", icon: "import", label: text.importRecipes, run: importRecipes },
];

/** @param {Session} session @returns {MenuItem[][]} */
const bookMenu = (session) => [
  WAYS_IN,
  [{ kind: "action", icon: "share", label: exporting.title, run: () => openExport(session) }],
  [{ kind: "action", icon: "bin", label: text.deleted.title, run: () => openDeleted(session) }],
];

/** The buttons beside the title. @param {Session} session */
export const bookActions = (session) => [
  iconButton({ label: text.timers, look: "plain", icon: "timer" }, {
    onclick: () => openTimers(session),
  }),
  iconButton({ label: text.newRecipe, look: "plain", icon: "plus" }, {
    "aria-haspopup": "menu",
    onclick: (/** @type {Event} */ event) => openMenu(event, text.newRecipe, [WAYS_IN]),
  }),
  iconButton({ label: text.options, look: "plain", icon: "more" }, {
    "aria-haspopup": "menu",
    onclick: (/** @type {Event} */ event) => openMenu(event, text.options, bookMenu(session)),
  }),
];

/** @param {Session} session @param {() => void} focusSearch */
export const bookShortcuts = (session, focusSearch) => [
  { key: "/", label: text.search, run: focusSearch },
  { key: "n", label: text.newRecipe, run: writeRecipe },
  { key: "i", label: text.importRecipes, run: importRecipes },
  { key: "t", label: text.timers, run: () => openTimers(session) },
];
