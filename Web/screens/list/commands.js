// What can be done to the list as a whole: its options menu, and its keys.

import { jumpShortcuts, openJumpTo } from "../../ui/jump.js";
import { goTo } from "../../ui/navigation.js";
import { undoLast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { activeMembers } from "../household/changes.js";
import { shows } from "../settings/choices.js";
import { shownLinks } from "../shell/screens.js";
import { jumpKinds } from "./jump.js";
import { action, edit, price } from "./line-menu.js";

/** @import { Session } from "../../session.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { QuickAdd } from "../quick-add/quick-add.js" */
/** @import { AddBar } from "./add-bar.js" */
/** @import { Aisles } from "./aisles.js" */
/** @import { Subject } from "./line-menu.js" */
/** @import { ShownList } from "./shown.js" */

/** @typedef {{list: ShownList, aisles: Aisles, addBar: AddBar, quickAdd: QuickAdd}} Parts */

const text = words.list;

/** @param {Aisles} aisles */
function jump(aisles) {
  const anchor = /** @type {HTMLElement} */ (document.getElementById("list-options"));
  openJumpTo(anchor, jumpKinds(aisles));
}

const sharing = () => import("../sharing/share.js");
const importing = () => import("../import/list.js");
const scanner = () => import("../barcodes/scanner.js");
const atShop = () => import("../notifications/at-shop.js");
const timers = () => import("../timers/sheet.js");

/** @param {Session} session @param {ShownList["store"]} store */
export const scan = async (session, store) =>
  (await scanner()).openScanner(session, { to: "list", store });

/** Whether there is anyone to tell. @param {Session} session */
export const hasCompany = (session) => activeMembers(session.view.rows).length > 1;

/** @param {ShownList["store"]} store */
export const sayAtShop = async (store) => (await atShop()).openAtShop(store);

/** @param {Session} session @param {Parts} parts @returns {MenuItem[][]} */
export function optionsMenu(session, { list: { store, lines }, aisles }) {
  const hiding = aisles.ticked.areHidden ? text.showTicked : text.hideTicked;
  const withLines = (/** @type {MenuItem[]} */ ...items) => lines.length > 0 ? items : [];
  return [
    [
      ...withLines(action("jump", text.jump, () => jump(aisles))),
      action("eye", hiding, () => aisles.ticked.toggle()),
    ],
    [
      ...hasCompany(session) ? [action("megaphone", text.atShop, () => sayAtShop(store))] : [],
      ...withLines(
        action("share", text.share, async () => (await sharing()).shareList(store, lines)),
        action("printer", text.print, async () => (await sharing()).printList(store, lines)),
      ),
      action("barcode", text.scan, () => scan(session, store)),
      action(
        "import",
        text.importList,
        async () => (await importing()).openListImport(session, store),
      ),
    ],
    shows("recipes")
      ? [action("timer", words.shell.timers, async () => (await timers()).openTimers(session))]
      : [],
    shownLinks().map(({ path, title, icon }) => action(icon, title, () => goTo(path))),
  ];
}

/** @param {Session} session @param {Parts} parts */
export function shortcuts(session, { list, aisles, addBar, quickAdd }) {
  /** @param {(subject: Subject) => void} run */
  const onLine = (run) => () => {
    const line = aisles.focused;
    if (line) run({ session, list, aisles, line });
  };
  const { keys } = text;
  return [
    { key: "a", label: keys.add, run: () => addBar.focus() },
    shows("quickAdd") && { key: "q", label: keys.quickAdd, run: () => quickAdd.open(list.store) },
    { key: "s", label: text.scan, run: () => scan(session, list.store) },
    { key: "j", label: keys.jump, run: () => jump(aisles) },
    ...jumpShortcuts(jumpKinds(aisles)),
    { key: "e", label: keys.edit, run: onLine(edit) },
    shows("prices") && { key: "p", label: keys.price, run: onLine(price) },
    { key: "Alt+ArrowUp", label: keys.moveUp, run: onLine(({ line }) => aisles.step(line, -1)) },
    { key: "Alt+ArrowDown", label: keys.moveDown, run: onLine(({ line }) => aisles.step(line, 1)) },
    { key: "r", label: keys.remove, run: onLine(({ line }) => list.remove(line)) },
    { key: "u", label: words.undo, run: undoLast },
    { key: "t", label: keys.hideTicked, run: () => aisles.ticked.toggle() },
    { key: "d", label: text.done, run: () => list.ticked.length > 0 && list.finish() },
  ].filter((shortcut) => shortcut !== false);
}
