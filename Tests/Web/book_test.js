import { hitsIn, reasonFor, shortened, summaryOf } from "../../Web/screens/book/excerpt.js";
import { Search } from "../../Web/screens/book/search.js";
import { readQuery } from "../../Web/screens/book/terms.js";
import { wordsOf } from "../../Web/screens/items/names.js";
import { readLines } from "../../Web/screens/recipes/lines.js";
import { same, seeded } from "./support.js";

function recipe(text, fields = {}) {
  const title = readLines(text)[0].text;
  return { id: title, title, text, reading: null, state: "kept", created: 1, ...fields };
}

const tableOf = (recipes) => new Map(recipes.map((each) => [each.id, each]));

function searchOver(recipes, search = new Search()) {
  search.follow(tableOf(recipes));
  search.readOn(Infinity);
  return search;
}

const titles = (search, typed) => search.find(readQuery(typed)).map(({ recipe }) => recipe.title);

const BOOK = [
  "# Борщ\n> Бабушкин. #суп #Зима\n- Сметана | 2 ст. л. | \nВарить час.",
  "# Salsa\n> #Mexican #végan\n- Jalapeño | 2 | seeded\n- Tomato | 4 | \nChop. Good on lemon chicken.",
  "# Lemon tart\n> Sharp. #baking\n- Egg | 3 | \n- Strawberry |  | \nSlice.\n![](beef0000000000000000.jpeg)",
  "# Hummus\n> From [Mum’s book](https://example.org/secret). #vegan\n- Lemon | 1 | \n- Ice | 2 cubes | ",
  "# Linsensuppe\n- Weißkohl |  | ",
  "# 麻婆豆腐\n- 花椒 |  | ",
].map((text) => recipe(text));

for (
  const [typed, found] of Object.entries({
    "смет": ["Борщ"],
    "jalapeno": ["Salsa"],
    "JALAPEN\u0303O": ["Salsa"],
    "weisskohl": ["Linsensuppe"],
    "lemon": ["Lemon tart", "Hummus", "Salsa"],
    "tomato lem": ["Salsa"],
    "lem, tomato": ["Salsa"],
    "tomato hummus": [],
    "tomatoes": ["Salsa"],
    "eggs strawberries": ["Lemon tart"],
    "suppe": ["Linsensuppe"],
    "ice": ["Hummus"],
    "豆腐": ["麻婆豆腐"],
    "mum's": ["Hummus"],
    "#vegan": ["Hummus", "Salsa"],
    "#veg #mex": ["Salsa"],
    "#зима борщ": ["Борщ"],
    "#lemon": [],
    "beef": [],
    "secret": [],
    "(.* __proto__": [],
  })
) {
  Deno.test(`a search for ${typed}`, () => same(titles(searchOver(BOOK), typed), found));
}

Deno.test("titles are found before the rest has been read", () => {
  const search = new Search();
  search.follow(tableOf(BOOK));
  same([titles(search, "lemon"), search.isComplete], [["Lemon tart"], false]);
  while (!search.isComplete) search.readOn(0);
  same(titles(search, "lemon").length, 3);
});

Deno.test("the book is in order of title, with its tags counted and its rivals known", () => {
  const { catalogue } = searchOver([
    recipe("# Pie 10\n> #Café #cafe #b"),
    recipe("# pie 2\n> #b", { rivalOf: "Pie 10" }),
    recipe("# Éclair\n> #b", { rivalOf: "Gone" }),
    recipe("# Gone\n> #gone", { state: "removed" }),
  ]);
  same(catalogue.cards.map(({ recipe }) => recipe.title), ["Éclair", "pie 2", "Pie 10"]);
  same(catalogue.tags.map(({ name, count }) => [name, count]), [["b", 3], ["café", 1]]);
  same([...catalogue.contested], ["pie 2", "Pie 10"]);
});

Deno.test("through any edits, a search finds what reading every recipe would", () => {
  const random = seeded(7);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const word = () => pick(["Öl", "oliv", "pea", "pear", "Щи", "щавель", "rye", "a-b", "crème"]);
  const [search, recipes] = [new Search(), []];
  for (let step = 0; step < 400; step++) {
    const at = Math.min(recipes.length, Math.floor(random() * 20));
    const text = `# ${word()}\n- ${word()} | ${word()} | \n${word()} ${word()}.`;
    recipes[at] = recipe(text, { id: `r${at}`, state: pick(["kept", "kept", "removed"]) });
    const typed = `${word().slice(0, 3)} ${word().slice(0, 2)}`;
    const wanted = recipes.filter(({ text, state }) =>
      state === "kept" &&
      wordsOf(typed).every((start) => wordsOf(text).some((each) => each.startsWith(start)))
    );
    const found = searchOver(recipes, search).find(readQuery(typed));
    same(found.map(({ recipe }) => recipe.id).sort(), wanted.map(({ id }) => id).sort(), typed);
  }
});

Deno.test("a result says why it was found, unless its title does", () => {
  const reason = ({ title, text }, typed) =>
    reasonFor(title, readLines(text), readQuery(typed).terms);
  same(reason(BOOK[1], "salsa"), "");
  same(
    reason(BOOK[1], "chicken salsa jalap"),
    "Jalapeño, 2, seeded · Chop. Good on lemon chicken.",
  );
  const long = recipe(`# Stew\n${"Stir well. ".repeat(20)}Add saffron. ${"Wait. ".repeat(20)}`);
  same(reason(long, "saffron"), "…Stir well. Add saffron. Wait. Wait. Wait. Wait. Wait. Wait…");
});

Deno.test("hits are the letters that were typed", () => {
  const marked = (text, typed) =>
    hitsIn(text, readQuery(typed).terms).map(({ start, end }) => text.slice(start, end));
  same(marked("Jalapeño and Сметана", "смет jalapen"), ["Jalapeñ", "Смет"]);
  same(marked("Weißkohl, Linsensuppe, egg", "weis suppe eggs"), ["Weißkohl", "suppe", "egg"]);
});

Deno.test("the summary is the prose after the title, or the time and tags, or the ingredients", () => {
  const summary = (text, fields) => summaryOf(recipe(text, fields), readLines(text));
  same(
    summary("# A\n\n![](a.jpeg)\n> A **good** #bread for tea. #easy #fast"),
    "A good #bread for tea.",
  );
  same(summary("# A\n> #easy", { reading: { minutes: 90, tags: ["easy"] } }), "1 h 30 min · #easy");
  same(summary("# A\n- Kale | 1 | \n- Oil"), "Kale, Oil");
  same(summary("# A"), "");
  same(shortened("🍋".repeat(9), 5), "🍋🍋…");
});
