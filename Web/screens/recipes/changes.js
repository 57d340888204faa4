// Predictions of the recipes' changes. Tests/Cases/changes.json holds them to the server's results.

import { listReducers } from "../list/changes.js";
import { retitleMeals } from "../plan/changes.js";

/** @import { Row } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Cooking, Recipe, RecipeVersion, Timer } from "./rows.js" */

/** A removed timer, finished progress, or a version too old to keep.
 * @param {Row} row */
export const isSpentInKitchen = (row) =>
  (row.type === "timer" && /** @type {Timer} */ (row).state === "removed") ||
  (row.type === "cooking" && /** @type {Cooking} */ (row).state === "finished") ||
  (row.type === "recipeVersion" && /** @type {RecipeVersion} */ (row).recipe === null);

/** @param {string} text */
const titleOf = (text) => text.trim().split(/[\r\n]/, 1)[0].replace(/^#\s*/, "").trim();

/** @param {Rows} rows @param {string} id @param {Partial<Recipe>} fields */
function update(rows, id, fields) {
  const recipe = rows.get("recipe", id);
  if (recipe) rows.put({ ...recipe, ...fields });
}

/** A member's progress with a recipe, which is blank unless they are cooking it.
 * @param {Rows} rows @param {string} recipe @param {string} member @returns {Cooking} */
export function cookingOf(rows, recipe, member) {
  const id = `${recipe}/${member}`;
  const blank = { id, recipe, member, ticked: [], scale: "1" };
  return rows.get("cooking", id) ?? { type: "cooking", ...blank, state: "finished" };
}

export const recipeReducers = {
  /** `base` is the revision that the edit began from.
   * @param {Rows} rows @param {{id: string, text: string, base?: string, at: number}} args
   * @param {string} revision */
  saveRecipe(rows, { id, text, at }, revision) {
    const old = rows.get("recipe", id);
    if (old?.revision === revision) return;
    if (old?.text === text) return update(rows, id, { state: "kept" });
    if (old) {
      const { text, author, at } = old;
      rows.put({ type: "recipeVersion", id: old.revision, recipe: id, text, author, at });
    }
    if (old && old.title !== titleOf(text)) retitleMeals(rows, old, titleOf(text));
    const blank = { reading: null, photos: {}, favourite: false, rivalOf: null, author: null };
    rows.put({
      type: "recipe",
      ...old ?? { ...blank, created: rows.nextCreated("recipe") },
      id,
      title: titleOf(text),
      text,
      readText: old?.readText ?? old?.text,
      revision,
      at,
      state: "kept",
    });
  },

  /** It yields to a revision other than the one `seen`.
   * @param {Rows} rows @param {{id: string, seen: string}} args */
  removeRecipe(rows, { id, seen }) {
    if (rows.get("recipe", id)?.revision === seen) update(rows, id, { state: "removed" });
  },

  /** @param {Rows} rows @param {{id: string}} args */
  restoreRecipe: (rows, { id }) => update(rows, id, { state: "kept" }),

  /** @param {Rows} rows @param {{id: string, favourite: boolean}} args */
  favourRecipe: (rows, { id, favourite }) => update(rows, id, { favourite }),

  /** Keeps a rival version as a recipe in its own right.
   * @param {Rows} rows @param {{id: string}} args */
  settleRecipe: (rows, { id }) => update(rows, id, { rivalOf: null }),

  /** `amount` is as the recipe writes it, and the server scales it. Only the phone reads `shown`.
   * @param {Rows} rows
   * @param {{id: string, store: string, recipe: string, title: string, name: string,
   *   amount?: string, scale: string, shown?: string}} args
   * @param {string} stamp */
  addIngredient(rows, { id, store, recipe, title, name, shown }, stamp) {
    if (rows.get("need", id)) return;
    listReducers.addItem(rows, { id, store, text: name, amount: shown }, stamp);
    const need = rows.get("need", id);
    if (need) rows.put({ ...need, recipe, recipeTitle: title });
  },

  /** Only the phone reads `member`, here and in the next two.
   * @param {Rows} rows
   * @param {{recipe: string, member: string, keys: string[], ticked: boolean}} args */
  tickRecipeLines(rows, { recipe, member, keys, ticked }) {
    const cooking = cookingOf(rows, recipe, member);
    const others = cooking.ticked.filter((key) => !keys.includes(key));
    const added = ticked ? new Set(keys) : [];
    rows.put({ ...cooking, ticked: [...others, ...added], state: "cooking" });
  },

  /** @param {Rows} rows @param {{recipe: string, member: string, scale: string}} args */
  scaleRecipe(rows, { recipe, member, scale }) {
    rows.put({ ...cookingOf(rows, recipe, member), scale, state: "cooking" });
  },

  /** @param {Rows} rows @param {{recipe: string, member: string}} args */
  finishCooking(rows, { recipe, member }) {
    rows.put({ ...cookingOf(rows, recipe, member), ticked: [], scale: "1", state: "finished" });
  },

  /** Starts, pauses, resumes or changes a timer, and brings back a removed one.
   * @param {Rows} rows @param {Omit<Timer, "type" | "state"> & {onlyIfSet?: boolean}} args */
  setTimer(rows, { onlyIfSet, ...timer }) {
    if (onlyIfSet && rows.get("timer", timer.id)?.state !== "set") return;
    rows.put({ ...timer, type: "timer", state: "set" });
  },

  /** @param {Rows} rows @param {{id: string}} args */
  removeTimer(rows, { id }) {
    const timer = rows.get("timer", id);
    if (timer) rows.put({ ...timer, state: "removed" });
  },
};
