// What stands above the whole book: what is being cooked, and what was opened last.

import { memo } from "../../ui/dom.js";
import { section } from "../../ui/section.js";
import { book as text } from "../../words/book.js";
import { elementsOf } from "../recipes/lines.js";
import { recentIds } from "./recent.js";
import { recipeRow } from "./row.js";

/** @import { Session } from "../../session.js" */
/** @import { Cooking, Recipe } from "../recipes/rows.js" */
/** @import { Catalogue } from "./catalogue.js" */

const MOST_RECENT = 3;

/** @param {Session} session @param {Catalogue} catalogue */
export function topShelves(session, catalogue) {
  const { rows, member } = session.view;
  const cooking = rows.all("cooking")
    .filter((each) => each.member === member && each.state === "cooking");
  const isFree = (/** @type {string} */ id) =>
    catalogue.get(id) && !cooking.some(({ recipe }) => recipe === id);
  // A book that small is all in view anyway.
  const recent = catalogue.cards.length > MOST_RECENT ? recentIds().filter(isFree) : [];

  /** @param {string} id @param {Cooking} [progress] */
  const rowFor = (id, progress) => {
    const recipe = catalogue.get(id)?.recipe;
    if (!recipe) return [];
    const [key, isContested] = [`top/${id}`, catalogue.contested.has(id)];
    return memo(key, [recipe, progress, isContested], () => {
      const note = progress && progressNote(recipe, progress);
      return recipeRow(session, recipe, { key, isContested, note });
    });
  };
  return [
    { key: "cooking", title: text.cooking, rows: cooking.flatMap((it) => rowFor(it.recipe, it)) },
    {
      key: "recent",
      title: text.recent,
      rows: recent.slice(0, MOST_RECENT).flatMap((id) => rowFor(id)),
    },
  ].filter(({ rows }) => rows.length > 0).map(section);
}

/** @param {Recipe} recipe @param {Cooking} cooking */
function progressNote(recipe, { ticked }) {
  const tasks = elementsOf(recipe.text).filter(({ kind }) => ["ingredient", "step"].includes(kind));
  const done = new Set(ticked);
  return text.progress(tasks.filter(({ key }) => done.has(key)).length, tasks.length);
}
