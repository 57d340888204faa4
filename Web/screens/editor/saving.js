/** @import { Intent } from "../../features.js" */

/** @param {string} id @param {string} text @param {string | undefined} base The revision that the
 * text was made from. @returns {Intent} */
export const saving = (id, text, base) => ({
  kind: "saveRecipe",
  args: { id, text, ...base && { base }, at: Date.now() },
});

/** @param {string} id */
export const recipeAddress = (id) => `/recipe?${new URLSearchParams({ id })}`;
