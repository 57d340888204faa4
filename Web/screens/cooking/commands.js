// What can be done to a recipe as a whole, from any screen.

import { cooking as text } from "../../words/cooking.js";

/** @import { Session } from "../../session.js" */
/** @import { Recipe } from "../recipes/rows.js" */

/** @param {Recipe} recipe */
export const nameOf = (recipe) => recipe.title || text.untitled;

/** Offers to undo it, and stays on the screen.
 * @param {Session} session @param {Recipe} recipe */
export const deleteRecipe = (session, recipe) =>
  session.submitWithUndo(
    { kind: "removeRecipe", args: { id: recipe.id, seen: recipe.revision } },
    text.deleted(nameOf(recipe)),
    { kind: "restoreRecipe", args: { id: recipe.id } },
  );

/** @param {Session} session @param {Recipe} recipe */
export const toggleFavourite = (session, { id, favourite }) =>
  session.submit([{ kind: "favourRecipe", args: { id, favourite: !favourite } }]);
