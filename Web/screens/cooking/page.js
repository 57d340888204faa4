// The recipe itself, from its photo to its last note.

import { chip } from "../../ui/chip.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { icon } from "../../ui/icons.js";
import { cooking as text } from "../../words/cooking.js";
import { rivalNotice } from "../editor/rival.js";
import { shareAtHand } from "../kitchen/at-hand.js";
import { nameOf } from "./commands.js";
import { figure } from "./figure.js";
import { ingredientRow } from "./ingredient.js";
import { edit } from "./menu.js";
import { isStillToGet, needsOf } from "./needs.js";
import { keyOf } from "./outline.js";
import { noteProse, prose } from "./prose.js";
import { stepRow } from "./step.js";
import { openToList } from "./to-list.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Entry, Stage } from "./outline.js" */
/** @import { Progress } from "./progress.js" */

/** @param {Progress} progress */
export function recipePage(progress) {
  const { session, recipe, outline, measures } = progress;
  const { cover, stages } = outline;
  const isUnread = (!recipe.reading || (recipe.readText ?? recipe.text) !== recipe.text) &&
    session.view.connection.kind !== "online";
  return [
    cover && figure(recipe, cover, "cover"),
    h(
      "div",
      { class: "title-row" },
      h("h1", { dir: "auto" }, nameOf(recipe)),
      recipe.favourite &&
        h(
          "span",
          { class: "favourite", role: "img", "aria-label": text.isFavourite },
          icon("star"),
        ),
    ),
    h(
      "p",
      { class: "summary" },
      [measures.summary, shareAtHand(progress)].filter(Boolean).join(" · "),
    ),
    shortcuts(progress),
    rivalNotice(session, recipe),
    stages.map((stage) =>
      stageView(recipe, stage, {
        ingredient: (line) => ingredient(progress, line),
        step: (line) => stepRow(progress, line),
      })
    ),
    isUnread && h("p", { class: "hint" }, text.unread),
    stages.length === 0 && emptyState({ icon: "pot", title: text.emptyTitle, text: text.empty }),
  ];
}

/** @param {Progress} progress */
function shortcuts({ session, recipe, outline }) {
  const needs = needsOf(session.view.rows, recipe.id).filter(isStillToGet);
  const listed = new Set(needs.map(({ item, name }) => item ?? name)).size;
  return h(
    "div",
    { class: "recipe-links" },
    (outline.ingredients.length > 0 || listed > 0) &&
      chip({ label: listed > 0 ? text.toList.onList(listed) : text.toList.title, icon: "basket" }, {
        onclick: () => openToList(session, recipe),
      }),
    chip({ label: text.menu.edit, icon: "pencil" }, { onclick: () => edit(recipe) }),
  );
}

/** @param {Pick<Recipe, "photos">} recipe @param {Stage} stage
 * @param {Record<"ingredient" | "step", (line: Entry) => Child>} draw */
export const stageView = (recipe, { key, header, ingredients, rest }, draw) =>
  h(
    "div",
    { key: `stage/${key}`, class: "stage" },
    header &&
      h("h2", { key: keyOf(header), "data-key": keyOf(header), dir: "auto" }, prose(header.text)),
    ingredients.length > 0 &&
      h("ul", { class: "card" }, ingredients.map(draw.ingredient)),
    rest.length > 0 && h(
      "div",
      { class: "method" },
      rest.map((each) => each.kind === "step" ? draw.step(each) : passage(recipe, each)),
    ),
  );

/** @param {Progress} progress @param {Entry} line */
const ingredient = (progress, line) =>
  ingredientRow({
    key: keyOf(line),
    name: line.name ?? "",
    amount: progress.measures.amountOf(line),
    note: line.preparation,
    checked: progress.isDone(line),
    onToggle: () => progress.toggle([line]),
  });

/** @param {Pick<Recipe, "photos">} recipe @param {Entry} entry */
function passage(recipe, entry) {
  if (entry.kind === "photo") return figure(recipe, entry, "inline");
  const key = keyOf(entry);
  return h("p", { key, "data-key": key, class: "note", dir: "auto" }, noteProse(entry.text));
}
