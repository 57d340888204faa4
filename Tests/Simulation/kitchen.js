// What people do with recipes, and what must come of it.

import { cookingOf } from "../../Web/screens/recipes/changes.js";
import { oldestFirst } from "../../Web/sync/replica.js";
import { same } from "../Web/support.js";

/** @import { Engine } from "../../Web/sync/engine.js" */
/** @import { Change } from "../../Web/sync/protocol.js" */
/** @import { Dice } from "./dice.js" */
/** @import { Larder } from "./larder.js" */

/** Few, so that people often edit the same one. */
const RECIPES = 2;
export const FIRST_TEXT = "# Soup\n\n- Salt | 1 tsp | \n\nChop.\n\nFry.\n\nSimmer.\n\nServe.";

/** Each save writes a `word` that no other has, and may strike a line. The server ignores those two
 * arguments, as it does the text that a removal had `shown`.
 * @param {string} text @param {string} word @param {Dice} dice */
function edited(text, word, dice) {
  const lines = text.split("\n\n");
  const place = 1 + dice.below(lines.length - 1);
  const way = dice.pick(["add", "add", "extend", "replace"]);
  const struck = way === "replace" ? lines[place] : "";
  if (way === "add") lines.splice(place, 0, word);
  else lines[place] = way === "extend" ? `${lines[place]} ${word}` : word;
  return { text: lines.join("\n\n"), struck };
}

/** The arguments of each change that this tab could make to recipes, cooking and timers.
 * @param {Engine} engine @param {string} store @param {number} now @param {Dice} dice */
export function kitchenTaps(engine, store, now, dice) {
  const { rows, member } = engine.view;
  const recipes = rows.all("recipe").sort(oldestFirst);
  const recipe = dice.pick(recipes.slice(0, RECIPES).concat(recipes.filter((it) => it.rivalOf)));
  const timer = dice.pick(rows.all("timer").sort((a, b) => a.id < b.id ? -1 : 1));
  const [id, at] = [engine.newId(), now];
  const word = `<${id}>`;
  const own = recipe && member && { recipe: recipe.id, member };
  const untick = own && dice.random() < 0.3 && cookingOf(rows, recipe.id, member).ticked[0];
  return {
    saveRecipe: recipe && dice.random() < 0.95
      ? { id: recipe.id, base: recipe.revision, at, word, ...edited(recipe.text, word, dice) }
      : { id, at, word, text: `${FIRST_TEXT}\n\n${word}` },
    removeRecipe: recipe && { id: recipe.id, seen: recipe.revision, shown: recipe.text },
    restoreRecipe: recipe && { id: recipe.id },
    favourRecipe: recipe && { id: recipe.id, favourite: dice.random() < 0.6 },
    settleRecipe: recipe && { id: recipe.id },
    addIngredient: recipe &&
      { id, store, recipe: recipe.id, title: "Soup", name: "rice", amount: "90 g", scale: "2/3" },
    tickRecipeLines: own ? { ...own, keys: [untick || id], ticked: !untick } : undefined,
    scaleRecipe: own ? { ...own, scale: dice.pick(["2", "6/7"]) } : undefined,
    finishCooking: own || undefined,
    setTimer: {
      ...{ id: dice.pick([id, timer?.id ?? id]), name: "Eggs", recipe: null, step: null },
      ...{ seconds: 60, rest: 0, rounds: 1, startedAt: now, pausedAt: dice.pick([now, null]) },
    },
    removeTimer: timer && { id: timer.id },
  };
}

/** No saved line and no tick is lost, unless someone who saw it took it away.
 * @param {Larder} larder @param {Change[]} submitted @param {(change: Change) => boolean} counts */
export function verifyKitchen(larder, submitted, counts) {
  /** @param {string} kind */
  const made = (kind) => submitted.filter((change) => change.kind === kind);
  const texts = larder.query("SELECT text FROM recipe WHERE state = 'kept'")
    .map(({ text }) => String(text));
  const takenAway = submitted.map(({ args }) => `${args.struck} ${args.shown}`).join();
  for (const { args } of made("saveRecipe").filter(counts)) {
    const word = String(args.word);
    const isThere = texts.some((text) => text.includes(word)) || takenAway.includes(word);
    same(isThere, true, `a saved line is lost: ${word}`);
  }
  const rivals = larder.query("SELECT id FROM recipe WHERE family != id").length;
  const splits = larder.query(
    "SELECT id FROM change_log WHERE result ->> '$.problem.code' = 'both_versions_kept'",
  ).length;
  same(rivals <= splits, true, "there are rivals that nobody was told of");

  const progress = new Map(larder.query("SELECT * FROM cooking").map((row) => [row.id, row]));
  /** @param {Change} change */
  const idOf = ({ args }) => `${args.recipe}/${args.member}`;
  const finished = new Set(made("finishCooking").map(idOf));
  const ticks = made("tickRecipeLines");
  const unticked = new Set(
    ticks.filter(({ args }) => !args.ticked).map(({ args }) => `${args.keys}`),
  );
  for (const tick of ticks.filter(counts)) {
    const key = `${tick.args.keys}`;
    if (finished.has(idOf(tick)) || unticked.has(key)) continue;
    same(String(progress.get(idOf(tick))?.ticked).includes(key), true, "a tick is lost");
  }
}

/** How often edits met, as far as the server's last history goes. @param {Larder} larder */
export function countEdits(larder) {
  /** @param {string} rows */
  const count = (rows) => Number(larder.query(`SELECT count(*) AS count FROM ${rows}`)[0].count);
  const revisions = "(SELECT revision FROM recipe UNION SELECT id FROM recipe_version)";
  return {
    "recipe saves": count("change_log WHERE kind = 'saveRecipe'"),
    "recipe merges": count(`${revisions} WHERE revision NOT IN (SELECT id FROM change_log)`),
    "recipe rivals": count("recipe WHERE family != id"),
  };
}
