// What a recipe takes, item by item and exactly.

import { outlineOf } from "../cooking/outline.js";
import { plainText } from "../cooking/prose.js";
import { Measures } from "../cooking/measures.js";
import { capitalised, fold, keyOf } from "../items/names.js";
import { convert, parseCount, sumOf } from "../pantry/quantities.js";
import { itemKey, nameKey, stockOf } from "../pantry/stock.js";
import { times } from "../recipes/fractions.js";
import { plural, SIZES } from "../recipes/measures.js";

/** @import { Rows } from "../../sync/replica.js" */
/** @import { Quantity } from "../pantry/rows.js" */
/** @import { Measure, Portion } from "../recipes/amounts.js" */
/** @import { Recipe } from "../recipes/rows.js" */

/**
 * All that a recipe takes of one item.
 * @typedef {object} Want
 * @property {string} key As `itemKey` gives it.
 * @property {string} name
 * @property {Quantity[][]} parts Each in all the ways that the recipe says it, as in "1 cup (190 g)".
 * @property {string} [unread] The amount as typed, perhaps "", of a line that the server has not read.
 */

/** What comes from the tap, unlike coconut water or rose water. */
const WATER =
  /^((very|ice|iced|cold|cool|lukewarm|tepid|warm|hot|boiling|boiled|tap|filtered|fresh|pasta|cooking)[ -])*water($|,| \(| for )/;
const MOST_DEPTH = 3;

/** @param {string} name */
export const isWater = (name) => /water/i.test(name) && WATER.test(fold(name));

/** The size of a pack as the server writes it. A range or a length is no size to count by.
 * @param {string} [text] */
function packOf(text = "") {
  const [, number = "", written] = text.match(/^([\d./ ]+) ([a-z ]+)$/) ?? [];
  const unit = Object.keys(SIZES).find((each) => each === written || plural(each) === written);
  const count = parseCount(number);
  return count && unit ? { pack: { count, unit } } : {};
}

/** A range counts as its upper end. @param {Measure} measure @param {string} scale */
const quantityOf = ({ low, high, unit, pack }, scale) => ({
  count: times(high ?? low, scale),
  unit: unit ?? null,
  ...pack && packOf(pack),
});

/** @param {Portion | null | undefined} portion @param {string} scale */
function partsOf(portion, scale) {
  /** @type {Quantity[][]} */
  const parts = [];
  for (const measure of portion?.parts ?? []) {
    if (typeof measure === "string") continue;
    const quantity = quantityOf(measure, scale);
    if (quantity.count === "0") continue;
    if (!measure.echo || !parts.at(-1)?.push(quantity)) parts.push([quantity]);
  }
  return parts;
}

/** @type {WeakMap<object, Map<string, Recipe>>} */
const titles = new WeakMap();

/** @param {Rows} rows @param {string} name */
function recipeNamed(rows, name) {
  const table = rows.table("recipe");
  const index = titles.get(table) ?? new Map(
    rows.all("recipe").filter(({ state }) => state === "kept")
      .sort((a, b) => b.created - a.created).map((recipe) => [keyOf(recipe.title), recipe]),
  );
  titles.set(table, index);
  return index.get(keyOf(name));
}

/** In the order of first use, without tap water. A line such as "1 recipe pizza dough" stands for the
 * ingredients of the recipe with that title.
 * @param {Rows} rows @param {Recipe} recipe @param {string} scale @returns {Want[]} */
export function wantsOf(rows, recipe, scale) {
  /** @type {Map<string, Want>} */
  const wants = new Map();
  /** @param {Recipe} recipe @param {string} scale @param {string[]} within */
  function gather(recipe, scale, within) {
    const { ingredients, reading } = outlineOf(recipe);
    for (const line of ingredients) {
      const name = plainText(line.name ?? "");
      if (!name || isWater(name)) continue;
      const parts = partsOf(line.read?.portion, scale);
      const inner = parts[0]?.[0].unit === "recipe" && recipeNamed(rows, name);
      if (inner && within.length < MOST_DEPTH && !within.includes(inner.id)) {
        gather(inner, parts[0][0].count, [...within, inner.id]);
        continue;
      }
      const key = itemKey(rows, { item: line.read?.item, name });
      const want = wants.get(key) ?? { key, name: capitalised(name), parts: [] };
      wants.set(key, want);
      want.parts.push(...parts);
      if (line.read) continue;
      const amount = line.amount && new Measures(scale, reading).amountOf(line);
      want.unread = [want.unread, amount].filter(Boolean).join(" + ");
    }
  }
  gather(recipe, scale, [recipe.id]);
  return [...wants.values()];
}

/** An item that was never bought has no row here, so stock of it that was added offline is filed under
 * its name.
 * @param {Rows} rows @param {Want} want */
export const stockFor = (rows, { key, name }) =>
  stockOf(rows).get(key) ?? stockOf(rows).get(nameKey(name));

/** Its sums, in whichever of the recipe's own units can be compared with what is there.
 * @param {Want} want @param {{quantity: Quantity | null}[]} there */
export const quantitiesOf = ({ parts }, there) =>
  sumOf(
    parts.map((ways) =>
      ways.find((way) => there.some(({ quantity }) => convert(way, quantity))) ?? ways[0]
    ),
  );
