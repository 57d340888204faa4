// Reading what was typed into a meal's form.

import { limits } from "../../sync/protocol.js";
import { lengthError } from "../../ui/field.js";
import { plan } from "../../words/plan.js";
import { withLatinDigits } from "../prices/typed.js";
import { parseScale, ratio } from "../recipes/fractions.js";
import { readingOf } from "../recipes/reading.js";
import { SLOTS } from "./rows.js";
import { isDay } from "./week.js";

/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Draft } from "./commands.js" */

const text = plan.form;
const MOST_SERVINGS = 1000;

/** The draft, or what is wrong. A recipe that names no servings is sized by `factor` instead.
 * @param {(name: string) => string} value @param {Recipe} [recipe] @returns {Draft | string} */
export function readDraft(value, recipe) {
  const [title, date] = [value("title"), value("date")];
  const error = title === "" ? text.noTitle : lengthError(title, limits.textCharacters);
  if (error) return error;
  if (!isDay(date)) return text.noDay;
  const typed = withLatinDigits(value("servings"));
  const servings = typed === "" ? null : /^\d+$/.test(typed) ? Number(typed) : 0;
  const written = recipe && readingOf(recipe).servings;
  if (servings === 0 || (servings ?? 0) > MOST_SERVINGS) return text.badServings(MOST_SERVINGS);
  const factor = written && servings ? ratio(servings, written) : value("factor") || "1";
  const scale = parseScale(withLatinDigits(factor));
  if (!scale) return text.badFactor;
  const slot = SLOTS.find((each) => each === value("slot")) ?? null;
  return { date, title, slot, recipe: recipe?.id ?? null, servings, scale };
}
