// A recipe's lines, each with what the server has read in it.

import { survivorOf } from "../items/known.js";
import { fold } from "../items/names.js";
import { elementsOf } from "../recipes/lines.js";
import { readingOf } from "../recipes/reading.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Reading, ReadIngredient, ReadTimer, Recipe } from "../recipes/rows.js" */

/** `read` is missing from an ingredient that the server has not seen. `number` counts the steps.
 * @typedef {ReturnType<typeof elementsOf>[number]
 *   & {read?: ReadIngredient, timers: ReadTimer[], number: number}} Entry */

/** Ingredients, and what follows them up to the next ones.
 * @typedef {{key: string, header?: Entry, ingredients: Entry[], rest: Entry[]}} Stage */

/**
 * @typedef {object} Outline
 * @property {Reading} reading
 * @property {Entry | undefined} cover The first photo.
 * @property {Stage[]} stages
 * @property {Entry[]} headers
 * @property {Entry[]} ingredients
 * @property {Entry[]} steps
 * @property {Entry[]} tasks What can be checked off, in order.
 */

/** @typedef {Pick<Recipe, "text" | "reading" | "readText">} Written */

/** The lines that ask for one item. @typedef {{key: string, name: string, lines: Entry[]}} Group */

/** What an entry is drawn under. @param {Entry} entry */
export const keyOf = ({ kind, key }) => `${kind}/${key}`;

/** Every tick draws the recipe again, and only one is open at a time.
 * @type {{recipe: Written, outline: Outline} | undefined} */
let last;

/** @param {Written} recipe */
export function outlineOf(recipe) {
  if (last?.recipe.text !== recipe.text || last.recipe.reading !== recipe.reading) {
    last = { recipe, outline: read(recipe) };
  }
  return last.outline;
}

/** @param {Written} recipe @returns {Outline} */
function read(recipe) {
  const reading = readingOf(recipe);
  const ingredients = new Map(reading.ingredients.map((each) => [each.line, each]));
  /** @type {Map<number, ReadTimer[]>} */
  const timers = new Map(reading.timers.map(({ line }) => [line, []]));
  for (const timer of reading.timers) timers.get(timer.line)?.push(timer);
  let steps = 0;
  const entries = elementsOf(recipe.text).filter(({ kind }) => kind !== "title").map((element) => ({
    ...element,
    ...fieldsOf(ingredients.get(element.line)),
    timers: timers.get(element.line) ?? [],
    number: element.kind === "step" ? ++steps : steps,
  }));
  const all = (/** @type {Entry["kind"][]} */ ...kinds) =>
    entries.filter(({ kind }) => kinds.includes(kind));
  const [cover] = all("photo");
  // One that stands among the opening notes would show twice on one screen.
  const opens = cover?.line < (all("header", "ingredient", "step")[0]?.line ?? Infinity);
  return {
    reading,
    cover,
    stages: stagesOf(entries.filter((entry) => !opens || entry !== cover)),
    headers: all("header"),
    ingredients: all("ingredient"),
    steps: all("step"),
    tasks: all("ingredient", "step"),
  };
}

/** The server also finds the fields of a line that has no bars.
 * @param {ReadIngredient | undefined} read */
const fieldsOf = (read) =>
  read && {
    read,
    name: read.name,
    ...read.portion && { amount: read.portion.text },
    ...read.preparation && { preparation: read.preparation },
  };

/** @param {Entry[]} entries */
function stagesOf(entries) {
  /** @type {Stage[]} */
  const stages = [];
  for (const entry of entries) {
    const { kind, key } = entry;
    let stage = stages.at(-1);
    if (!stage || kind === "header" || (kind === "ingredient" && stage.rest.length > 0)) {
      stages.push(stage = { key, ingredients: [], rest: [] });
    }
    if (kind === "header") stage.header = entry;
    else (kind === "ingredient" ? stage.ingredients : stage.rest).push(entry);
  }
  return stages;
}

/** The ingredients by item, in the order of first use. A line that the server has not read goes by
 * its name.
 * @param {Rows} rows @param {Entry[]} ingredients @returns {Group[]} */
export function byItem(rows, ingredients) {
  /** @param {string} id */
  const itemOf = (id) => survivorOf(rows, id)?.id ?? id;
  const byName = new Map(
    ingredients.flatMap(({ name = "", read }) => read ? [[fold(name), itemOf(read.item)]] : []),
  );
  /** @type {Map<string, Group>} */
  const groups = new Map();
  for (const line of ingredients) {
    const { name = "", read } = line;
    const key = read ? itemOf(read.item) : byName.get(fold(name)) ?? `named/${fold(name)}`;
    if (!groups.has(key)) groups.set(key, { key, name, lines: [] });
    groups.get(key)?.lines.push(line);
  }
  return [...groups.values()];
}
