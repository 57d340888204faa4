// What the app works out from a household's rows, for test_api_kitchen.py to hold the API to.
// It reads {rows, today, to, store, queries, doubts} and prints JSON.

import { Search } from "../../Web/screens/book/search.js";
import { readQuery } from "../../Web/screens/book/terms.js";
import { Proposal } from "../../Web/screens/kitchen/proposal.js";
import { rank } from "../../Web/screens/kitchen/ranking.js";
import { usesOf } from "../../Web/screens/kitchen/uses.js";
import { valueOf } from "../../Web/screens/recipes/fractions.js";
import { elementsOf } from "../../Web/screens/recipes/lines.js";
import { Rows } from "../../Web/sync/replica.js";

const { today, to, store, queries, doubts, ...asked } = await new Response(Deno.stdin.readable)
  .json();
const rows = new Rows().with(asked.rows);
const propose = (overruled) =>
  new Proposal(rows, today, to, new Set(overruled), { day: today, hasPantry: true });
const search = new Search();
search.follow(rows.table("recipe"));
search.readOn(Infinity);
const byRecipe = (answer) =>
  Object.fromEntries(rows.all("recipe").map((each) => [each.id, answer(each)]));

console.log(JSON.stringify({
  offers: ["new", "home", "listed"].map((group) => propose([]).offers(group).map(({ key }) => key)),
  additions: propose(doubts).changes(store).intents.filter(({ kind }) => kind === "addForMeal")
    .map(({ args }) => [args.id, args.quantity ?? null]),
  ideas: rank(rows, today).map(({ recipe, lacking, soon }) => [
    recipe.id,
    ...[lacking, soon].map((wants) => wants.map(({ name }) => name)),
  ]),
  found: queries.map((query) => search.find(readQuery(query)).map(({ recipe }) => recipe.title)),
  keys: byRecipe(({ text }) =>
    elementsOf(text).filter(({ kind }) => ["ingredient", "step"].includes(kind)).map(({ key }) =>
      key
    )
  ),
  draws: byRecipe((recipe) =>
    usesOf(rows, recipe, "3/2").flatMap(({ draws }) => draws)
      .map(({ batch, count }) => [batch.id, valueOf(count)])
  ),
}));
