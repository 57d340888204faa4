import { goTo } from "../../ui/navigation.js";
import { words } from "../../words.js";
import { mergeMenu } from "../items/menu.js";
import { shows, showsAction } from "../settings/choices.js";
import { openStores } from "../stores/changes.js";
import { recipesOf } from "./lines.js";
import { differsFromTyped } from "./reading.js";

/** @import { Session } from "../../session.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { LineActionId } from "./actions.js" */
/** @import { Aisles } from "./aisles.js" */
/** @import { Line } from "./lines.js" */
/** @import { ShownList } from "./shown.js" */

/** @typedef {{session: Session, list: ShownList, aisles: Aisles, line: Line}} Subject */

const text = words.list;

/** @param {IconName} icon @param {string} label @param {() => void} run @returns {MenuItem} */
export const action = (icon, label, run) => ({ kind: "action", icon, label, run });

/** @param {Subject} subject */
export async function edit({ session, list, line }) {
  (await import("./edit.js")).openEditLine(session, list.store, line);
}

/** @param {Subject} subject */
export async function price({ session, list, line }) {
  (await import("../prices/sheet.js")).openPrices(session, list.store, line);
}

/** What each action puts in the menu of one line, which is nothing where it does not apply.
 * @type {Record<LineActionId, (subject: Subject) => (MenuItem | false)[]>} */
const entries = {
  edit: (subject) => [action("pencil", text.edit, () => edit(subject))],
  price: (subject) => [shows("prices") && action("tag", text.price, () => price(subject))],
  keepAsTyped: ({ session, line: { id, needs } }) => [
    needs.length === 1 && differsFromTyped(needs[0]) &&
    action(
      "undo",
      words.cleanUp.keep,
      () => session.submit([{ kind: "keepAsTyped", args: { id } }]),
    ),
  ],
  reorder: ({ aisles, line }) => [
    aisles.canStep(line, -1) && action("up", text.moveUp, () => aisles.step(line, -1)),
    aisles.canStep(line, 1) && action("down", text.moveDown, () => aisles.step(line, 1)),
  ],
  moveToStore: ({ session, list, line }) =>
    openStores(session.view.rows).filter((store) => store.list !== list.store.list)
      .map((store) => action("store", text.moveTo(store.name), () => list.moveTo(store, line))),
  recipe: ({ session, list, line }) =>
    recipesOf(line).flatMap(([id, title]) => [
      action("book", text.openRecipe(title), () => goTo(`/recipe?${new URLSearchParams({ id })}`)),
      !line.checked && action("minus", text.takeOffRecipe(title), async () => {
        (await import("../cooking/needs.js")).takeOffList(session, { id, title }, list.store.list);
      }),
    ]),
  merge: ({ session, line }) => mergeMenu(session, line.item),
  remove: ({ list, line }) => [
    { kind: "danger", icon: "bin", label: text.remove, run: () => list.remove(line) },
  ],
};

/** @type {LineActionId[][]} */
const groups = [
  ["edit", "price", "keepAsTyped"],
  ["recipe"],
  ["reorder", "moveToStore"],
  ["merge"],
  ["remove"],
];

/** The actions that this device shows. If none applies to the line, the way to choose others.
 * @param {Subject} subject @returns {MenuItem[][]} */
export function lineMenu(subject) {
  const menu = groups.map((ids) =>
    ids.filter(showsAction).flatMap((id) => entries[id](subject)).filter((item) => item !== false)
  );
  if (menu.flat().length > 0) return menu;
  return [[action("gear", text.chooseActions, () => goTo("/settings"))]];
}
