// What a timer takes from the step that starts it.

import { timerWords as text } from "../../words/timers.js";
import { readLines } from "../recipes/lines.js";

/** @import { ReadTimer, Recipe, Timer } from "../recipes/rows.js" */

export const LONGEST_NAME = 100;

/** Those that take time. */
const VERBS = new Set(
  `bake beat blanch blend boil braise broil brown caramelise caramelize chill churn cook cool drain
  ferment freeze fry grill heat infuse knead marinate microwave mix poach preheat proof prove reduce
  refrigerate rest rise roast sauté saute sear simmer smoke soak soften stand steam steep stew stir
  stir-fry sweat toast warm whip whisk`.split(/\s+/),
);

/** @param {string} name @param {number} limit */
export function shortened(name, limit) {
  const characters = [...name];
  return characters.length > limit ? `${characters.slice(0, limit - 1).join("").trim()}…` : name;
}

/** As the step writes it, without its name. @param {ReadTimer} timer */
export const durationOf = (timer) => timer.text.split("[", 1)[0].trim();

/** The last one in the sentence before the duration, unless it is part of a noun, as in "the rest".
 * @param {string} step @param {ReadTimer} timer */
function verbOf(step, timer) {
  const whole = [...step.matchAll(/(?<![\d\p{L}])[\d\p{L}\p{No}]/gu)];
  const at = whole.find(({ index }) => step.startsWith(timer.text, index))?.index;
  const sentence = step.slice(0, at).split(/[.!?;]\s/).at(-1) ?? "";
  const words = sentence.toLowerCase().match(/[\p{L}-]+/gu) ?? [];
  const isNoun = (/** @type {number} */ index) =>
    /^(a|the|of|low|medium|high|medium-.*|gentle|golden|until)$/.test(words[index - 1] ?? "");
  return words.findLast((word, index) => VERBS.has(word) && !isNoun(index));
}

/** Its own, or else one such as "Simmer · Lentil soup".
 * @param {Pick<Recipe, "title" | "text">} recipe @param {ReadTimer} timer */
export function nameOf(recipe, timer) {
  if (timer.name) return shortened(timer.name, LONGEST_NAME);
  const lines = readLines(recipe.text).slice(0, timer.line + 1);
  const verb = verbOf(lines[timer.line]?.text ?? "", timer);
  const name = verb
    ? text.namedByVerb(recipe.title, verb[0].toUpperCase() + verb.slice(1))
    : text.namedByStep(recipe.title, lines.filter(({ kind }) => kind === "step").length);
  return shortened(name, LONGEST_NAME);
}

/** A timer's `step`. It ends in a range's upper end, which a phone then knows without the recipe.
 * @param {string} step @param {ReadTimer} timer */
export const stepOf = (step, { mostSeconds }) => mostSeconds ? `${step}..${mostSeconds}` : step;

/** The seconds of its range that a timer has not been given. @param {Timer} timer */
export const restOfRange = ({ step, seconds }) =>
  Math.max(0, Number(step?.match(/\.\.(\d{1,7})$/)?.[1] ?? 0) - seconds);
