import { reducers } from "../../Web/features.js";
import { completions, historyOf, readLexicon } from "../../Web/screens/autocomplete/completions.js";
import { bylines } from "../../Web/screens/list/authors.js";
import { openNeeds } from "../../Web/screens/list/changes.js";
import { linesOf } from "../../Web/screens/list/lines.js";
import { offers } from "../../Web/screens/quick-add/offers.js";
import { stopsOf } from "../../Web/screens/route/stops.js";
import { replay, Rows } from "../../Web/sync/replica.js";
import { words } from "../../Web/words.js";
import { need, same, shop } from "./support.js";

/** @import { Row } from "../../Web/sync/protocol.js" */
/** @typedef {[kind: string, args: Record<string, unknown>]} Tap */

/** Items under their names, each with its place in this order. @param {...string} names */
const known = (...names) =>
  names.flatMap((name, position) => [
    { type: "item", id: name, name, category: "other", spellings: [name], state: "known" },
    { type: "place", id: `s1/${name}`, store: "s1", item: name, position, basis: "learned" },
  ]);

/** @param {Row[]} confirmed @param {...Tap} taps */
function after(confirmed, ...taps) {
  const changes = taps.map(([kind, args], index) => ({ id: `c${index + 1}`, kind, args }));
  return replay(new Rows().with([shop, ...confirmed]), changes, reducers);
}

/** @param {string} text @returns {Tap} */
const add = (text) => ["addItem", { id: `new ${text}`, store: "s1", text }];

/** @param {Rows} rows @param {string | null} member */
const shown = (rows, member = null) =>
  linesOf(rows, rows.get("store", "s1") ?? shop, member)
    .map(({ needs }) => needs.map(({ name }) => name).join("+"));

/** @param {Rows} rows @param {string} typed @param {{item: string, purchases: number}[]} top */
const complete = (rows, typed, lexicon = "", top = []) =>
  completions(typed, historyOf(rows, top), readLexicon(lexicon)).map(({ text }) => text);

Deno.test("completion is blind to case and accents in any script, and shows what is stored", () => {
  const found = {
    "смет": "Сметана",
    jalapeno: "Jalapeño",
    "ΚΑΦΕΣ": "Καφές",
    weiss: "Weißbrot",
    smor: "Smør",
    ISP: "Ispanak",
    "乳": "牛乳",
    "ben jerrys": "Ben & Jerry’s",
  };
  const rows = after(known(...Object.values(found)));
  for (const [typed, stored] of Object.entries(found)) same(complete(rows, typed), [stored]);
});

Deno.test("the most bought come first, then the history, then the lexicon, at word starts", () => {
  const rows = after(known("Apricots", "Green apples", "Grapes"));
  const lexicon = "cooking apples\npineapple\napple juice\napricots\n";
  same(
    complete(rows, "ap", lexicon, [{ item: "Green apples", purchases: 3 }]),
    ["Green apples", "Apricots", "Apple juice", "Cooking apples"],
  );
  for (const typed of ["", " ", "2", "?", "ap\nap"]) same(complete(rows, typed, lexicon), []);
});

Deno.test("completion keeps a typed amount", () => {
  const rows = after(known("Apples", "BBQ sauce", "7 Up", "2% milk"));
  const typed = ["2 lb app", "1½ app", "2 x 400g jars of bb", "7 u", "2% m"];
  same(typed.flatMap((each) => complete(rows, each)), [
    "2 lb apples",
    "1½ apples",
    "2 x 400g jars of BBQ sauce",
    "7 Up",
    "2% milk",
  ]);
});

Deno.test("a typo is not completed, and a merged name leads to its survivor", () => {
  const typo = { ...known("Scalions")[0], state: "unused" };
  const rows = after(
    [...known("Scallions", "Spring onions"), typo],
    ["mergeItems", { item: "Scallions", into: "Spring onions" }],
  );
  same(complete(rows, "scal", "scallions"), ["Spring onions"]);
});

Deno.test("merged items share a line, also with what is added offline, until they are split", () => {
  const rows = [...known("Leeks", "Milk", "Ramps"), need("Leeks"), need("Milk"), need("Ramps")];
  /** @type {Tap} */
  const merge = ["mergeItems", { item: "Ramps", into: "Leeks" }];
  same(shown(after(rows, merge, merge, add("ramps"))), ["Leeks+Ramps+ramps", "Milk"]);
  same(shown(after(rows, merge, ["splitItem", { item: "Ramps" }])), ["Leeks", "Milk", "Ramps"]);
});

Deno.test("a part that is kept as typed leaves its line, with only its typed note", () => {
  const read = { id: "n2", text: "2 cups flour, sifted", amount: "2 cups", note: "sifted; fine" };
  const rows = after(
    [...known("Flour"), need("Flour"), need("Flour", read)],
    ["keepAsTyped", { id: "n2" }],
  );
  same(linesOf(rows, shop).map(({ name, amount, note }) => [name, amount, note]), [
    ["Flour", "", ""],
    ["2 cups flour, sifted", "", "fine"],
  ]);
});

Deno.test("a category shows at once on an item that the server has not seen", () => {
  const rows = after([], add("zorp"), ["setCategory", { id: "new zorp", category: "pets" }]);
  same(linesOf(rows, shop)[0].category, "pets");
});

Deno.test("a summed line names its parts", () => {
  const member = (/** @type {string} */ id) => ({ type: "member", id, name: id, state: "active" });
  const parts = [
    need("Eggs", { id: "a", amount: "6", author: "Alex" }),
    need("Eggs", { id: "b", amount: "12", author: "Sam" }),
    { type: "total", id: "l1/Eggs", sums: [{ needs: ["a", "b"], amount: "18" }] },
  ];
  /** @param {Rows} rows */
  const byline = (rows) => linesOf(rows, shop).map(bylines(rows, "Sam"));
  same(byline(after([...parts, member("Sam"), member("Alex")])), ["6 from Alex + 12 from you"]);
  same(byline(after(parts)), ["6 + 12"]);
  same(byline(after(parts.slice(0, 2))), [""], "the amount says it already");
});

Deno.test("a manual store puts new items last, and everyone on the shared order", () => {
  const me = { type: "member", id: "me", name: "Sam", state: "active", ownRoute: true };
  const own = { type: "place", id: "s1/Rice/me", store: "s1", item: "Rice", position: -1 };
  const rows = [...known("Milk", "Rice"), need("Rice"), me, own];
  const adds = [add("oat milk"), add("2 l milk")];
  same(shown(after(rows, ...adds), "me"), ["Rice", "2 l milk", "oat milk"]);
  const manual = after(rows, ["editStore", { id: "s1", ordering: "manual" }], ...adds);
  same(shown(manual, "me"), ["2 l milk", "Rice", "oat milk"]);
});

Deno.test("a reset makes guesses of the places on the member's route only", () => {
  const me = { type: "member", id: "me", name: "Sam", state: "active", ownRoute: true };
  const own = { ...known("Rice")[1], id: "s1/Rice/me", position: -1 };
  const rows = after(
    [...known("Milk", "Rice"), me, own],
    ["resetRoute", { store: "s1", member: "me" }],
  );
  /** @param {string | null} member */
  const stops = (member) => stopsOf(rows, shop, member).map(({ name, isGuess }) => [name, isGuess]);
  same(stops("me"), [["Rice", true], ["Milk", false]]);
  same(stops(null), [["Milk", false], ["Rice", false]]);
});

Deno.test("suggestions leave out what is listed, dismissed or bought since they came", () => {
  const suggestions = ["Milk", "Eggs", "Rice", "Tea", "Jam", "Salt", "Oil"]
    .map((name) => ({ item: name, name, purchases: 0, lastBought: null, usualDays: null }));
  const bought = ["Tea", "Jam"].map((name) => need(name, { state: "cleared" }));
  const rows = after(
    [...known("Milk", "Eggs", "Oil"), need("Milk"), ...bought],
    ...[add("6 eggs"), add("RICE"), add("engine oil")],
    ["dismissSuggestion", { item: "Salt" }],
  );
  const found = offers(rows, { suggestions, knewOf: ["Jam"] }, openNeeds(rows, "l1"));
  same(found.offered.map(({ name }) => name), ["Jam", "Oil"]);
  same(found.dismissed.map(({ name }) => name), ["Salt"]);
});

Deno.test("a suggestion's reason counts calendar days", () => {
  const now = new Date(2027, 1, 10, 8).getTime();
  /** @param {number} purchases @param {number | null} usualDays @param {number} [day] */
  const reason = (purchases, usualDays, day) => {
    const lastBought = day ? new Date(2027, 1, day, 19).toISOString() : null;
    return words.quickAdd.reason({ item: "", name: "", purchases, usualDays, lastBought }, now);
  };
  same(reason(9, 6, 5), "about every 6 days, last bought 5 days ago");
  same(reason(1, null, 9), "bought once, last bought yesterday");
  same(reason(0, null), "a common staple");
});
