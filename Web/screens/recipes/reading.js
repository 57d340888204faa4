import { contentOf, readLines, tagsOf } from "./lines.js";

/** @import { Line } from "./lines.js" */
/** @import { Reading, Recipe } from "./rows.js" */

/** @type {WeakMap<object, Reading>} */
const carried = new WeakMap();

/** What is known of a recipe's present text. Until the server has read an edit, that is what it had
 * understood of the lines that the edit left alone.
 * @param {Pick<Recipe, "text" | "reading" | "readText">} recipe @returns {Reading} */
export function readingOf(recipe) {
  const { text, reading, readText = text } = recipe;
  if (reading && readText === text) return reading;
  const known = carried.get(recipe) ?? {
    servings: null,
    yield: null,
    minutes: null,
    ingredients: [],
    timers: [],
    ...reading && carriedOver(reading, readLines(readText), readLines(text)),
    tags: tagsOf(text),
  };
  carried.set(recipe, known);
  return known;
}

/** @param {Reading} reading @param {Line[]} before @param {Line[]} after */
function carriedOver(reading, before, after) {
  const [old, now] = [before.map(contentOf), after.map(contentOf)];
  const firstLines = new Map(
    old.map((content, line) => /** @type {const} */ ([content, line])).reverse(),
  );

  /** @template {{line: number}} T @param {T[]} results @returns {T[]} */
  function moved(results) {
    /** @type {T[][]} */
    const byLine = [];
    for (const result of results) (byLine[result.line] ??= []).push(result);
    return now.flatMap((content, line) =>
      (byLine[firstLines.get(content) ?? -1] ?? []).map((result) => ({ ...result, line }))
    );
  }

  // Scaling from servings that the edit has changed would give wrong amounts.
  const kept = new Set(now);
  const { yield: made } = reading;
  const number = made?.match(/\d+/)?.[0] ?? "";
  const isYieldEdited = before.some(({ kind, text }, line) =>
    (kind === "note" || kind === "step" && text.length < 80) && text.includes(number) &&
    !kept.has(old[line])
  );
  return {
    servings: isYieldEdited ? null : reading.servings,
    yield: isYieldEdited ? null : made,
    minutes: reading.minutes,
    ingredients: moved(reading.ingredients),
    timers: moved(reading.timers),
  };
}
