import { showAmount, showTemperatures, sumAmounts } from "../../Web/screens/recipes/amounts.js";
import { parseScale, ratio, showScale, times } from "../../Web/screens/recipes/fractions.js";
import cases from "../Cases/recipe-amounts.json" with { type: "json" };
import { same } from "./support.js";

/** As the server reads it: one of the shared cases, or else a number and a unit. */
function portion(text) {
  const [low, unit] = text.split(" ");
  return cases.find((it) => it.portion.text === text)?.portion ?? { text, parts: [{ low, unit }] };
}

Deno.test("scaled amounts are the server's", () => {
  for (const { portion, scaled } of cases) {
    same(showAmount(portion, "1", "written"), portion.text);
    for (const [scale, shown] of Object.entries(scaled)) {
      same(showAmount(portion, scale, "written"), shown, `${portion.text} at ${scale}`);
    }
  }
});

Deno.test("no amount comes out blank or as nothing", () => {
  for (const { portion } of cases.filter((it) => it.portion.parts.length)) {
    for (const scale of ["1/1000", "1/37", "6/7", "41/3", "1000"]) {
      for (const system of ["written", "metric", "us"]) {
        const shown = showAmount(portion, scale, system);
        same(
          /NaN|Infinity|undefined|(^|[ (-])0( |$)|^ |^$/.test(shown),
          false,
          `${portion.text}: ${shown}`,
        );
      }
    }
  }
});

Deno.test("metric and US", () => {
  for (
    const [text, scale, system, shown] of [
      ["1 Cup", "1", "metric", "240 ml"],
      ["1 Cup", "1/8", "metric", "2 tbsp"],
      ["3/4 to 1 cup", "1", "metric", "180-240 ml"],
      ["2 quart", "1", "metric", "1.9 l"],
      ["1 pint", "1", "metric", "1 pint"],
      ["1 lb", "1", "metric", "450 g"],
      ["8 oz", "1", "metric", "225 g"],
      ["Black, 1 Tbsp", "1", "metric", "Black, 1 Tbsp"],
      ["4 tsp", "3", "metric", "4 tbsp"],
      ["1 cup (190 g)", "2", "metric", "2 cups (380 g)"],
      ["2 cans (15 oz)", "1", "metric", "2 cans (15 oz)"],
      ["250 ml", "1", "us", "1 cup"],
      ["500 ml", "1", "us", "2 cups"],
      ["15 ml", "1", "us", "1 tbsp"],
      ["100 g", "1", "us", "3 1/2 oz"],
      ["450 g", "1", "us", "1 lb"],
      ["500 g", "1", "us", "1 lb 2 oz"],
      ["3 g", "1", "us", "3 g"],
      ["1 Cup", "1", "us", "1 Cup"],
    ]
  ) same(showAmount(portion(text), scale, system), shown, text);
});

Deno.test("sums", () => {
  for (
    const [texts, scale, system, shown] of [
      [["2 tbsp", "100 g"], "1", "written", "100 g + 2 tbsp"],
      [["1 kg", "250 g"], "2", "written", "2.5 kg"],
      [["1 Cup", "4 tbsp"], "1", "written", "1 1/4 cups"],
      [["1 Cup", "1 tsp"], "1", "written", "1 cup + 1 tsp"],
      [["1/3 cup", "1 tbsp"], "1", "written", "6 tbsp + 1 tsp"],
      [["1 Cup", "4 tbsp"], "1", "metric", "300 ml"],
      [["1 lb", "100 g"], "1", "written", "550 g"],
      [["8-10", "2"], "1", "written", "10-12"],
      [
        ["3 400g tins", "1 can, 400 g", "1 (14 oz) can"],
        "1",
        "written",
        "4 × 400 g tins + 1 × 14 oz can",
      ],
      [["1 cup (190 g)", "25g"], "1", "metric", "215 g"],
      [["to taste", "4 tsp", "to taste"], "1/2", "written", "2 tsp + to taste"],
      [["Black, 1 Tbsp"], "1", "written", "Black, 1 Tbsp"],
      [[], "2", "us", ""],
    ]
  ) same(sumAmounts(texts.map(portion), scale, system), shown, texts.join(" and "));
});

Deno.test("scales", () => {
  const typed = ["2", " 0,5", ".25", "12/14", "1 1/2", "1½", "⅓", "×3", "1000"];
  same(typed.map(parseScale), ["2", "1/2", "1/4", "6/7", "3/2", "3/2", "1/3", "3", "1000"]);
  for (const wrong of ["", "0", "0/0", "1/0", "-1", "1001", "1e3", "two", "1.2.3"]) {
    same(parseScale(wrong), null, wrong);
  }
  same([ratio(5, 3), ratio("3/2", 6), ratio(2.5, 5), times("6/7", 7)], ["5/3", "1/4", "1/2", "6"]);
  same(["2", "6/7", "7/2"].map(showScale), ["2", "6/7", "3 1/2"]);
});

Deno.test("temperatures", () => {
  same(showTemperatures("At 350°F to 160-165 degrees F.", "metric"), "At 175°C to 71-74°C.");
  same(
    showTemperatures("At 200 °C, then 180°C until 63°C.", "us"),
    "At 400°F, then 350°F until 145°F.",
  );
  for (
    const kept of [
      "350°F (180C)",
      "Lower it by 25°F.",
      "25°F hotter",
      "At 350°.",
      "-10°F",
      "98.6°F",
    ]
  ) {
    same(showTemperatures(kept, "metric"), kept);
  }
});
