import { goTo } from "../../ui/navigation.js";
import { Draft } from "./draft.js";

/** @import { Session } from "../../session.js" */

/** On its way to the editor. @type {Draft | undefined} */
let handed;

/** Opens the editor on a new recipe that holds `text`, as for correcting an import. An earlier
 * draft of a new recipe is kept, and comes back once this one is saved or discarded. Returns the id
 * that it will be saved under.
 * @param {Session} session @param {string} text */
export function editNewRecipe(session, text) {
  handed = new Draft({ id: session.newId(), text, mode: "rows" }, "");
  handed.keep();
  goTo("/edit-recipe");
  return handed.id;
}

/** What the editor begins with. @param {Session} session @param {string | null} id */
export function startingDraft(session, id) {
  const given = id === null ? handed : undefined;
  handed = undefined;
  return given ?? Draft.restored(session, id) ?? Draft.fresh(session, id);
}
