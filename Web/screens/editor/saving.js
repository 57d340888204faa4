/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Draft } from "./draft.js" */

/** @param {string} id @param {string} text @param {string | undefined} base The revision that the
 * text was made from. @returns {Intent} */
export const saving = (id, text, base) => ({
  kind: "saveRecipe",
  args: { id, text, ...base && { base }, at: Date.now() },
});

/** Resolves with whether the recipe is safe in the outbox. Only then has the draft gone.
 * @param {Session} session @param {Draft} draft */
export async function saveDraft(session, draft) {
  const { id, text, base } = draft;
  const isNeeded = draft.isChanged || session.view.rows.get("recipe", id)?.state !== "kept";
  const changes = isNeeded ? await session.submit([saving(id, text, base)]) : [];
  if (!changes) return false;
  if (draft.text !== text) draft.continueFrom(changes[0]?.id ?? base, text);
  // Such an outbox is only in memory. The draft goes when it is next found to equal the recipe.
  else if (session.canStore) draft.forget();
  return true;
}

/** @param {string} id */
export const recipeAddress = (id) => `/recipe?${new URLSearchParams({ id })}`;
