import { withGlyphs } from "../../Web/screens/cooking/glyphs.js";
import { Measures } from "../../Web/screens/cooking/measures.js";
import { byItem, outlineOf } from "../../Web/screens/cooking/outline.js";
import { Rows } from "../../Web/sync/replica.js";
import { same } from "./support.js";

const blank = { tags: [], servings: null, yield: null, minutes: null, ingredients: [], timers: [] };

const grams = (line, name, item, low) => {
  const portion = { text: `${low} g`, parts: [{ low, unit: "g" }] };
  return { line, name, item, portion, preparation: null };
};

Deno.test("ingredients stand with the steps that follow them, and an opening photo is the cover", () => {
  const stages = (text) =>
    outlineOf({ text, reading: null }).stages.map(({ header, ingredients, rest }) =>
      [header ?? [], ingredients, rest].flat().map(({ kind }) => kind[0]).join("")
    );
  same(stages("# T\n> n\n![](a.jpeg)\n- a\n- b\nMix\n> n\n- c\n## H\nBake"), [
    "n",
    "iisn",
    "i",
    "hs",
  ]);
  same(stages("# T\nMix\n![](a.jpeg)"), ["sp"]);
  same(stages("# T"), []);
});

Deno.test("the overview joins merged items, and a line not read yet by its name", () => {
  const readText = "# T\n- Cilantro | 10 g |\n- Coriander | 20 g |";
  const ingredients = [grams(1, "Cilantro", "a", "10"), grams(2, "Coriander", "b", "20")];
  const reading = { ...blank, ingredients };
  const text = `${readText}\n- coriander | 1 sprig |\n- 2 limes`;
  const rows = new Rows().with([
    { type: "item", id: "a", mergedInto: "b" },
    { type: "item", id: "b" },
  ]);
  const groups = byItem(rows, outlineOf({ text, readText, reading }).ingredients);
  const totals = (scale) =>
    groups.map(({ name, lines }) => [name, new Measures(scale, reading, "written").totalOf(lines)]);
  same(totals("1"), [["Cilantro", "30 g + 1 sprig"], ["2 limes", ""]]);
  same(totals("2"), [["Cilantro", "60 g + 2 × 1 sprig"], ["2 limes", "2 ×"]]);
});

Deno.test("the stepper goes to whole servings, or else through the presets", () => {
  const steps = (scale, servings) =>
    [-1, 1].map((direction) =>
      new Measures(scale, { ...blank, servings }).stepped(direction) ?? null
    );
  same(steps("1", 7), ["6/7", "8/7"]);
  same(steps("3/2", 3), ["4/3", "5/3"], "from four and a half");
  same(steps("1/4", 4), [null, "1/2"]);
  same(steps("1000", 1), ["999", null]);
  same(steps("2/3", null), ["1/2", "1"]);
  same(steps("1/4", null), [null, "1/2"]);
  same(steps("3", null), ["2", "4"]);
  same(steps("9/2", null), ["4", "5"]);
});

Deno.test("the summary follows the scale", () => {
  const summary = (scale, fields) => new Measures(scale, { ...blank, ...fields }).summary;
  same(summary("3/2", { servings: 4, minutes: 90 }), "Serves 6, scaled from 4 · 1 h 30 min");
  same(
    summary("2", { yield: "24 cookies", minutes: 120 }),
    "Makes 48 cookies, scaled from 24 · 2 h",
  );
  same([summary("1/2", {}), summary("1", {})], ["Scaled ½×", ""]);
});

Deno.test("a yield is scaled as a cook would say it, or else shown as a multiple", () => {
  for (
    const [made, scale, shown] of [
      ["18 cookies", "1/4", "4½ cookies, scaled from 18"],
      ["10-12 small buns", "3/2", "15-18 small buns, scaled from 10-12"],
      ["2 jars of jam", "2", "4 jars of jam, scaled from 2"],
      ["1 large loaf", "2", "2 large loaves, scaled from 1"],
      ["1 batch", "1/2", "½ batch, scaled from 1"],
      ["1 dozen rolls", "3", "3 dozen rolls, scaled from 1"],
      ["500 ml", "1/2", "250 ml, scaled from 500"],
      ["2 loaves", "1/2", "½ × 2 loaves"],
      ["9 inch cakes", "2", "2 × 9 inch cakes"],
      ["2 lb loaf", "2", "2 × 2 lb loaf"],
      ["1 1/2 cups", "2", "2 × 1 1/2 cups"],
      ["1 jar of jam", "2", "2 × 1 jar of jam"],
      ["two pies", "1", "two pies"],
    ]
  ) same(new Measures(scale, { ...blank, yield: made }).summary, `Makes ${shown}`);
});

Deno.test("only a cook's fractions become one sign", () => {
  same(withGlyphs("1 1/2 cups + 2/3 tsp, 1/4-1/2"), "1½ cups + ⅔ tsp, ¼-½");
  for (const text of ["1/32 tsp", "11/2", "2 6/7", "1/2/2027", "80/20 beef"]) {
    same(withGlyphs(text), text);
  }
});
