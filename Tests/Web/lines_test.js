import { reducers } from "../../Web/features.js";
import { bylines } from "../../Web/screens/list/authors.js";
import { linesOf } from "../../Web/screens/list/lines.js";
import { learnedFrom } from "../../Web/screens/list/route.js";
import { sectionsOf } from "../../Web/screens/list/sections.js";
import { afterTick, following, inTripOrder } from "../../Web/screens/list/trip.js";
import { itemsIn } from "../../Web/screens/list/typed.js";
import { replay, Rows } from "../../Web/sync/replica.js";
import { need, same, shop } from "./support.js";

/** @import { Line } from "../../Web/screens/list/lines.js" */
/** @import { Change, Need, Row } from "../../Web/sync/protocol.js" */

const MINUTE = 60_000;

/** @param {string} item @param {number} position */
const place = (item, position) => ({
  type: "place",
  id: `s1/${item}`,
  store: "s1",
  item,
  position,
});

const known = [
  ["pear", "produce", "pears"],
  ["jalapeño", "produce", "jalapeños"],
  ["bread", "bakery", "breads"],
  ["milk", "dairy", "milks"],
  ["oat milk", "dairy", "oat milks"],
  ["ice", "frozen", "ices"],
].flatMap(([id, category, plural], position) => [
  { type: "item", id, name: id, category, spellings: [id, plural] },
  place(id, position),
]);

/** @param {string} text @returns {Change} */
const add = (text) => ({
  id: text,
  kind: "addItem",
  args: { id: `new ${text}`, store: "s1", text },
});

/** @param {Record<string, string>} args @returns {Change} */
const move = (args) => ({ id: "move", kind: "moveItem", args: { store: "s1", ...args } });

/** @param {Row[]} rows @param {...Change} changes */
const lines = (rows, ...changes) =>
  linesOf(replay(new Rows().with([shop, ...known, ...rows]), changes, reducers), shop);

/** @param {Line[]} shown */
const names = (shown) => shown.map(({ name }) => name);

Deno.test("lines sort by position, then item, whatever order the rows came in", () => {
  const rows = [need("ice"), need("milk"), need("pear"), need("bread"), place("milk", 2)];
  same(names(lines(rows)), ["pear", "bread", "milk", "ice"]);
  same(names(lines(rows.toReversed())), ["pear", "bread", "milk", "ice"]);
});

Deno.test("only open needs of the store's list are shown", () => {
  const gone = [need("ice", { state: "cleared" }), need("milk", { state: "removed" })];
  same(names(lines([...gone, need("pear", { list: "l2" }), need("bread")])), ["bread"]);
});

Deno.test("needs with one item and state are one line", () => {
  const rows = [
    need("milk", { id: "b", name: "Milk", amount: "1 l", note: "cold" }),
    need("milk", { id: "a", amount: "2", note: "cold" }),
    need("milk", { id: "c", note: "whole" }),
    need("milk", { id: "d", state: "checked" }),
  ];
  same(lines(rows).map(({ id, name, amount, note }) => [id, name, amount, note]), [
    ["b", "Milk", "1 l + 2", "cold; whole"],
    ["d", "milk", "", ""],
  ]);
});

Deno.test("a total counts only for exactly the needs that it names", () => {
  const total = { type: "total", id: "l1/pear", sums: [{ needs: ["a", "b"], amount: "5" }] };
  const rows = [
    total,
    need("pear", { id: "a", amount: "2" }),
    need("pear", { id: "b", amount: "3" }),
  ];
  same(lines(rows)[0].amount, "5");
  same(lines([...rows, need("pear", { amount: "1" })])[0].amount, "2 + 3 + 1");
});

Deno.test("a known item added offline goes to its learned place at once", () => {
  same(names(lines([need("bread"), need("ice")], add("pears"))), ["pears", "bread", "ice"]);
});

Deno.test("a new need is placed by the longest spelling that it holds as whole words", () => {
  const typed = ["rice", "2 l OAT  milk", "fresh milk", "3 Jalapenos", "spears"];
  same(names(lines([need("bread"), need("ice")], ...typed.map(add))), [
    "3 Jalapenos",
    "bread",
    "fresh milk",
    "2 l OAT  milk",
    "ice",
    "rice",
    "spears",
  ]);
});

Deno.test("a new need joins a line only if its text is exactly a spelling", () => {
  const shown = lines([need("pear")], add("PEARS"), add("2 pears"));
  same(shown.map((line) => [line.name, line.needs.length]).sort(), [["2 pears", 1], ["pear", 2]]);
});

Deno.test("a move is predicted between, before and after its neighbours", () => {
  const rows = [need("pear"), need("bread"), need("ice")];
  const after = (/** @type {Record<string, string>} */ args) => names(lines(rows, move(args)));
  same(after({ id: "ice", after: "pear", before: "bread" }), ["pear", "ice", "bread"]);
  same(after({ id: "ice", before: "pear" }), ["ice", "pear", "bread"]);
  same(after({ id: "pear", after: "ice" }), ["bread", "ice", "pear"]);
});

Deno.test("needs that the server has not seen can be moved too", () => {
  const moved = move({ id: "new z", after: "new x", before: "new y" });
  same(names(lines([], add("x"), add("y"), add("z"), moved)), ["x", "z", "y"]);
});

/** @param {Line[]} shown */
const headings = (shown) =>
  sectionsOf(shown).map(({ heading }) => heading.kind === "category" ? heading.category : "none");

Deno.test("headings label runs and never regroup", () => {
  const rows = [need("pear"), need("jalapeño"), need("milk"), need("oat milk"), need("bread")];
  const recategorised = { type: "item", id: "bread", name: "", category: "produce", spellings: [] };
  same(headings(lines([...rows, recategorised, place("bread", 9)])), [
    "produce",
    "dairy",
    "produce",
  ]);
});

Deno.test("headings are left out when most runs are one line, ticked or not", () => {
  const rows = [need("pear"), need("bread"), need("milk"), need("oat milk")];
  same(headings(lines(rows)), ["none"]);
  same(headings(lines([...rows, need("pear", { id: "twin", state: "checked" })])), ["none"]);
});

Deno.test("a trip holds its order, and fits new lines into it", () => {
  const rows = [need("pear"), need("bread"), need("ice")];
  const trip = afterTick(lines(rows), 0);
  const relearned = lines([...rows, need("milk"), place("pear", 9)], add("soap"));
  same(names(inTripOrder(trip, relearned, 44 * MINUTE)), ["pear", "bread", "milk", "ice", "soap"]);
  same(names(inTripOrder(trip, relearned, 45 * MINUTE)), ["bread", "milk", "ice", "pear", "soap"]);
});

Deno.test("a trip is over when the list is empty", () => {
  same(following(afterTick(lines([need("pear")]), 0), [], MINUTE), { kind: "home" });
});

Deno.test("pasted text is cut at any line ending, without blank or bullet-only lines", () => {
  same(itemsIn("- milk\r\n\r\n eggs \rkale\u2028- [ ]\n*\n[x]\n---\n7up\n🥑"), [
    "- milk",
    "eggs",
    "kale",
    "7up",
    "🥑",
  ]);
});

/** @param {string} name */
const member = (name, fields = {}) => ({
  type: "member",
  id: name,
  name,
  state: "active",
  ownRoute: false,
  ...fields,
});

/** @param {Row[]} rows @param {...Change} changes */
const replayed = (rows, ...changes) =>
  replay(new Rows().with([shop, ...known, ...rows]), changes, reducers);

Deno.test("a route of one's own is used while it is on, and falls back on the shared one", () => {
  const own = [{ ...place("milk", -1), id: "s1/milk/Sam" }, {
    type: "ownRoute",
    id: "s1/Sam",
    trips: 2,
  }];
  const base = [member("Sam"), member("Alex"), need("pear"), need("bread"), need("milk"), ...own];
  same(names(linesOf(replayed(base), shop, "Sam")), ["pear", "bread", "milk"]);
  same(learnedFrom(replayed(base), shop, "Sam"), { kind: "shared", trips: 0 });

  const rows = replayed(
    base,
    { id: "on", kind: "editMember", args: { id: "Sam", ownRoute: true } },
    move({ id: "pear", after: "bread", member: "Sam" }),
  );
  same(names(linesOf(rows, shop, "Sam")), ["milk", "bread", "pear"]);
  same(names(linesOf(rows, shop, "Alex")), ["pear", "bread", "milk"]);
  same(learnedFrom(rows, shop, "Sam"), { kind: "own", trips: 2 });
});

Deno.test("a new store borrows an order, through a drag, until its own places arrive", () => {
  const needs = [need("milk"), need("bread"), need("pear")];
  const market = { ...shop, id: "s2", created: 2 };
  const added = replayed(
    needs,
    { id: "new", kind: "addStore", args: market },
    move({ store: "s2", id: "pear", after: "milk" }),
  );
  same(names(linesOf(added, added.all("store")[1])), ["bread", "milk", "pear"]);
  same(names(linesOf(replayed([...needs, market]), market)), ["pear", "bread", "milk"]);
  const placed = { ...place("milk", 9), id: "s2/milk", store: "s2" };
  same(names(linesOf(replayed([...needs, market, placed]), market))[0], "milk");
});

Deno.test("a line names those who added it, unless that is only oneself", () => {
  const needs = [
    need("pear", { author: "Sam" }),
    need("bread", { author: "Kim" }),
    need("milk", { author: "Alex" }),
    need("ice", { author: null }),
  ];
  const everyone = [...needs, member("Sam"), member("Alex"), member("Kim", { state: "former" })];
  /** @param {Rows} rows */
  const shown = (rows) => linesOf(rows, shop).map(bylines(rows, "Sam"));
  same(shown(replayed(everyone, add("milk"))), ["", "added by Kim", "added by Alex and you", ""]);
  same(shown(replayed([...everyone, member("Alex", { state: "former" })])), ["", "", "", ""]);
});

Deno.test("a line names its recipes, and tells their parts from people's", () => {
  const members = [member("Sam"), member("Alex")];
  const from = (recipe, amount) => ({ recipe, recipeTitle: recipe, author: "Alex", amount });
  const byline = (...parts) => {
    const needs = parts.map((fields, created) =>
      need("pear", { id: `n${created}`, created, ...fields })
    );
    const rows = replayed([...members, ...needs]);
    return linesOf(rows, shop).map(bylines(rows, "Sam"))[0];
  };
  same(byline(from("Tart", "2"), from("Tart", "1"), from("Salad", "1")), "Tart, Salad");
  same(byline(from("Tart", "2"), { author: "Sam", amount: "3" }), "2 for Tart + 3 from you");
  same(byline(from("Tart", null), { author: "Alex" }), "Tart · added by Alex");
  same(byline(from("Tart", null), { author: "Sam" }), "Tart");
});
