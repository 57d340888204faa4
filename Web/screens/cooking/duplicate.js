import { goTo } from "../../ui/navigation.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { cooking as text } from "../../words/cooking.js";
import { recipeAddress } from "../editor/saving.js";
import { readLines } from "../recipes/lines.js";
import { MOST_RECIPE_BYTES } from "../recipes/rows.js";
import { nameOf } from "./commands.js";

/** @import { Session } from "../../session.js" */
/** @import { Recipe } from "../recipes/rows.js" */

/** A copy has no table of file names, so its text names each photo by its id.
 * @param {Recipe} recipe */
function copiedText(recipe) {
  const { photos } = recipe;
  const title = `# ${text.copyOf(nameOf(recipe))}`;
  const lines = readLines(recipe.text);
  const sources = lines.map(({ kind, source, file = "" }) => {
    if (kind === "title") return title;
    if (kind !== "photo" || !Object.hasOwn(photos, file)) return source;
    return `${source.slice(0, source.lastIndexOf("]("))}](${photos[file]}.jpeg)`;
  });
  return (lines.some(({ kind }) => kind === "title") ? sources : [title, "", ...sources]).join(
    "\n",
  );
}

/** Opens the copy. Its undo leads back to the original.
 * @param {Session} session @param {Recipe} recipe */
export async function duplicateRecipe(session, recipe) {
  const args = { id: session.newId(), text: copiedText(recipe), at: Date.now() };
  if (new Blob([args.text]).size > MOST_RECIPE_BYTES) return showToast(text.tooLongToCopy);
  const [saved] = await session.submit([{ kind: "saveRecipe", args }]) ?? [];
  if (!saved) return;
  goTo(recipeAddress(args.id));
  showToast(text.duplicated(nameOf(recipe)), {
    label: words.undo,
    run() {
      goTo(recipeAddress(recipe.id));
      session.submit([{ kind: "removeRecipe", args: { id: args.id, seen: saved.id } }]);
    },
  });
}
