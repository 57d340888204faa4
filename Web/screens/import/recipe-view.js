import { h } from "../../ui/dom.js";
import { cooking } from "../../words/cooking.js";
import { figure } from "../cooking/figure.js";
import { ingredientRow } from "../cooking/ingredient.js";
import { keyOf, outlineOf } from "../cooking/outline.js";
import { stageView } from "../cooking/page.js";
import { prose } from "../cooking/prose.js";
import { readLines } from "../recipes/lines.js";

/** @import { Entry } from "../cooking/outline.js" */

/** A text as the recipe screen would show it, with nothing to tick. It goes in a `.recipe`.
 * @param {string} text @param {Record<string, string>} photos */
export function recipeView(text, photos = {}) {
  const { cover, stages } = outlineOf({ text, reading: null });
  const title = readLines(text).find(({ kind }) => kind === "title")?.text;
  return [
    cover && figure({ photos }, cover, "cover"),
    h("h2", { class: "recipe-name", dir: "auto" }, title || cooking.untitled),
    stages.map((stage) => stageView({ photos }, stage, { ingredient, step })),
  ];
}

/** @param {Entry} line */
const ingredient = (line) =>
  ingredientRow({
    key: keyOf(line),
    name: line.name ?? "",
    amount: line.amount ?? "",
    note: line.preparation,
  });

/** @param {Entry} line */
const step = (line) =>
  h(
    "div",
    { key: keyOf(line), class: "step shown" },
    h("span", { class: "check" }, h("span", { class: "number" }, String(line.number))),
    h("p", { dir: "auto" }, prose(line.text)),
  );
