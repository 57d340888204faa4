import {
  elementsOf,
  inlineParts,
  readLines,
  tagsOf,
  writeLine,
} from "../../Web/screens/recipes/lines.js";
import { readingOf } from "../../Web/screens/recipes/reading.js";
import cases from "../Cases/recipe-lines.json" with { type: "json" };
import { same } from "./support.js";

const fieldsOf = ({ kind, text, name, amount, preparation, file }) =>
  kind === "ingredient" ? [kind, name, amount, preparation] : [kind, text, ...file ? [file] : []];

Deno.test("lines and tags are the server's", () => {
  for (const { text, lines, tags = [] } of cases) {
    same(readLines(text).map(fieldsOf), lines, text);
    same(tagsOf(text), tags, text);
  }
});

Deno.test("a written line reads back as its kind, whatever was typed", () => {
  const typed = [
    "- a",
    "# a",
    "#a",
    "> a",
    "* a",
    "•a",
    "---",
    "![a](b)",
    "a | b",
    "a\n- b",
    "-5",
    "a](b",
  ];
  for (const kind of ["header", "ingredient", "step", "note", "photo"]) {
    for (const text of typed) {
      const source = writeLine({ kind, text, amount: text, file: "a.jpeg" });
      const [, line, ...more] = readLines(`# Soup\n${source}`);
      same([line.kind, more], [kind, []], source);
      const flat = text.replace("\n", " ");
      if (kind === "ingredient") same(line.amount, flat.replace("|", "/"));
      else same(line.text, flat);
    }
  }
  same(writeLine({ kind: "ingredient", name: "Kale" }), "- Kale |  | ");
});

Deno.test("keys tell equal lines apart, and outlast edits to others", () => {
  const keys = (text) => elementsOf(text).map(({ key }) => key);
  const before = keys("# Soup\n- Salt | 1 | \nStir.\nStir.");
  same(new Set(before).size, 4);
  same(keys("# Stew\n\n> New\n* Salt|1\r\n1. Stir.\nStir.").slice(2), before.slice(1));
});

Deno.test("links, tags and emphasis", () => {
  const parts = (text) => inlineParts(text).map((part) => Object.values(part).join(" "));
  same(parts("From https://a.org/b_(c)#top. **Hot** #soup, _very_"), [
    "text From ",
    "link https://a.org/b_(c)#top https://a.org/b_(c)#top",
    "text . ",
    "strong Hot",
    "text  ",
    "tag #soup",
    "text , ",
    "em very",
  ]);
  same(parts("[Nan](mailto:n@a.org) (www.a.org)"), [
    "link Nan mailto:n@a.org",
    "text  (",
    "link www.a.org https://www.a.org",
    "text )",
  ]);
  for (const plain of ["[a](javascript:alert(1))", "2 * 3 * 4", "a_b_c", "#2", "<b>a</b>"]) {
    same(inlineParts(plain), [{ kind: "text", text: plain }]);
  }
});

Deno.test("an edit that the server has not read keeps what was known of the other lines", () => {
  const readText = "# Dal\n> Serves 2\n- Lentils | 1 cup | \n- Salt | 1 tsp | \nStir 5 mins.";
  const [lentils, salt] = [{ line: 2, name: "Lentils" }, { line: 3, name: "Salt" }];
  const reading = {
    servings: 2,
    yield: "2 servings",
    minutes: 5,
    ingredients: [lentils, salt],
    timers: [{ line: 4, seconds: 300 }],
    tags: [],
  };
  same(readingOf({ text: readText, reading }), reading);

  const text = readText.replace("1 tsp", "2 tsp").replace("\n", "\n> #quick\n");
  same(readingOf({ text, readText, reading }), {
    ...reading,
    ingredients: [{ ...lentils, line: 3 }],
    timers: [{ line: 5, seconds: 300 }],
    tags: ["quick"],
  });
  same(
    readingOf({ text: readText.replace("Serves 2", "Serves 6"), readText, reading }).servings,
    null,
  );
  same(readingOf({ text, reading: null }).ingredients, []);
});
