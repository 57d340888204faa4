// The recipe screen's menu, and its keys.

import { drawn } from "../../ui/dom.js";
import { focusOn } from "../../ui/focus.js";
import { jumpShortcuts, openJumpTo } from "../../ui/jump.js";
import { bringIntoView } from "../../ui/motion.js";
import { goTo } from "../../ui/navigation.js";
import { undoLast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { cooking as text } from "../../words/cooking.js";
import { openVersions } from "../editor/versions.js";
import { shareRecipe } from "../export/recipe.js";
import { action } from "../list/line-menu.js";
import { planActions } from "../plan/add.js";
import { openTimers } from "../timers/sheet.js";
import { deleteRecipe, toggleFavourite } from "./commands.js";
import { duplicateRecipe } from "./duplicate.js";
import { jumpKinds } from "./jump.js";
import { keyOf } from "./outline.js";
import { openOverview } from "./overview.js";
import { openScale, stepScale } from "./scale.js";
import { openToList } from "./to-list.js";

/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Shortcut } from "../../ui/shortcuts.js" */
/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Progress } from "./progress.js" */

/** @param {Recipe} recipe */
export const edit = ({ id }) => goTo(`/edit-recipe?${new URLSearchParams({ id })}`);

/** @param {HTMLElement} root @param {Progress} progress */
export const jump = (root, { outline }) =>
  openJumpTo(drawn(root, "jump") ?? root, jumpKinds(root, outline));

/** Its preview draws on this screen, so a plain import would form a circle. */
const layout = () => import("../import/layout.js");

/** @param {Progress} progress @returns {MenuItem[][]} */
export function recipeMenu({ session, recipe }) {
  const { menu } = text;
  const remove = () => {
    deleteRecipe(session, recipe);
    goTo("/recipes");
  };
  const favour = recipe.favourite ? menu.unfavour : menu.favour;
  return [
    [
      action("basket", text.toList.title, () => openToList(session, recipe)),
      ...planActions(session, recipe),
      action("timer", menu.timers, () => openTimers(session)),
      action("star", favour, () => toggleFavourite(session, recipe)),
    ],
    [
      action("pencil", menu.edit, () => edit(recipe)),
      action("sort", menu.beside, async () => (await layout()).openLayout(session, recipe)),
      action("clock", menu.versions, () => openVersions(session, recipe)),
      action("copy", menu.duplicate, () => duplicateRecipe(session, recipe)),
    ],
    [
      action("share", menu.share, () => shareRecipe(session, recipe)),
      action("printer", menu.print, () => print()),
    ],
    [{ kind: "danger", icon: "bin", label: menu.remove, run: remove }],
  ];
}

/** @param {HTMLElement} root @param {Progress} progress @returns {Shortcut[]} */
export function recipeShortcuts(root, progress) {
  const { session, recipe, outline } = progress;
  const { keys } = text;
  return [
    { key: "n", label: keys.next, run: () => advance(root, progress) },
    { key: "j", label: keys.jump, run: () => jump(root, progress) },
    ...jumpShortcuts(jumpKinds(root, outline)),
    { key: "o", label: keys.overview, run: () => openOverview(progress) },
    { key: "x", label: text.scale.title, run: () => openScale(progress) },
    { key: "+", label: keys.more, run: () => stepScale(progress, 1) },
    { key: "-", label: keys.fewer, run: () => stepScale(progress, -1) },
    { key: "a", label: text.toList.title, run: () => openToList(session, recipe) },
    { key: "e", label: text.menu.edit, run: () => edit(recipe) },
    { key: "d", label: text.finish, run: () => progress.isUnderWay && progress.finish() },
    { key: "u", label: words.undo, run: undoLast },
  ];
}

/** Checks off the next step, and goes to the one after it.
 * @param {HTMLElement} root @param {Progress} progress */
function advance(root, progress) {
  const { nextStep, outline } = progress;
  if (!nextStep) return;
  progress.toggle([nextStep]);
  const element = drawn(root, keyOf(outline.steps[nextStep.number] ?? nextStep));
  if (!element) return;
  focusOn(element);
  bringIntoView(element, "center");
}
