import { vouchedFor } from "../../Web/screens/pantry/vouched.js";
import { hintForName, hintForNeed } from "../../Web/screens/pantry/in-stock.js";
import { lotsOf, oneStep, stepsIn } from "../../Web/screens/pantry/lots.js";
import { matching, shelvesOf } from "../../Web/screens/pantry/shelves.js";
import { stockOf } from "../../Web/screens/pantry/stock.js";
import { dateError, isNegative, readCount, readMinimum } from "../../Web/screens/pantry/typed.js";
import { isUncounted } from "../../Web/screens/pantry/unread.js";
import { expiryOf, stockExpiry } from "../../Web/screens/pantry/wording.js";
import { addDays, today } from "../../Web/screens/plan/days.js";
import { Rows } from "../../Web/sync/replica.js";
import { pantry } from "../../Web/words/pantry.js";
import { apply } from "./kitchen.js";
import { same } from "./support.js";

const NOW = "2027-02-10";
let made = 0;

const batch = (name, count, unit = null, fields = {}) => ({
  type: "batch",
  id: `b${++made}`,
  item: name,
  name,
  amount: null,
  quantity: count && { count, unit },
  left: count ?? "1",
  place: "fridge",
  at: made,
  bought: NOW,
  opened: null,
  expires: null,
  basis: "estimate",
  confirmed: null,
  state: "stocked",
  created: made,
  ...fields,
});

const holding = (...batches) =>
  new Rows().with(batches.flatMap((each) => [
    each,
    { type: "item", id: each.item, name: each.name, spellings: [each.name] },
  ]));

Deno.test("counted things step by one, and weighed ones by the pack bought", () => {
  const cans = { quantity: { count: "3", unit: "can", pack: { count: "400", unit: "g" } } };
  for (
    const [each, step, steps] of [
      [batch("eggs", "12"), "1", 12],
      [batch("onions", "3/2"), "1", 2],
      [batch("basil", null), "1", 1],
      [batch("chickpeas", "3", "can", cans), "1", 3],
      [batch("butter", "227/1000", "kg"), "227/1000", 1],
      [batch("butter", "227/1000", "kg", { left: "681/1000" }), "227/1000", 3],
      [batch("rice", "1", "kg", { left: "3/10" }), "3/10", 1],
      [batch("milk", "2", "pint"), "2", 1],
    ]
  ) same([oneStep([each]).count, stepsIn([each])], [step, steps], each.name);
});

Deno.test("minus takes what expires first, which also decides the item's shelf", () => {
  const frozen = batch("chicken", "1", "kg", { place: "freezer", expires: "2027-08-01" });
  const fresh = batch("chicken", "600", "g", { expires: "2027-02-11" });
  same(oneStep([frozen, fresh]).batch.id, fresh.id);
  const rows = holding(
    frozen,
    fresh,
    batch("apples", "2", null, { expires: "2027-02-01" }),
    batch("basil", null, null, { expires: "2027-02-13" }),
    batch("kale", null, null, { expires: "2027-02-14" }),
    batch("salt", null, null, { place: "cupboard" }),
  );
  same(
    shelvesOf(stockOf(rows).values(), NOW).map(({ stocks }) => stocks.map(({ name }) => name)),
    [["chicken", "basil", "apples"], ["kale"], [], ["salt"]],
  );
});

Deno.test("batches of one day, place and expiry are one lot", () => {
  const others = [{ bought: "2027-02-09" }, { place: "freezer" }, { expires: NOW }, {
    opened: NOW,
  }];
  const batches = [{}, ...others, {}].map((fields) => batch("eggs", "6", null, fields));
  same(lotsOf(batches).map(({ length }) => length), [2, 1, 1, 1, 1]);
});

Deno.test("search ignores case, accents, order and a leading amount", () => {
  const rows = holding(batch("Jalapeño peppers", "2"), batch("Сметана", "1"), batch("rice", "1"));
  const found = (typed) => [...stockOf(rows).values()].filter(matching(rows, typed)).length;
  same(["pep jalapeno", "смет", "2 kg ri", "ice", " "].map(found), [1, 1, 1, 0, 3]);
});

Deno.test("an estimate never reads as a date", () => {
  const worded = (basis) => (days) => expiryOf({ expires: addDays(NOW, days), basis }, NOW);
  same([-1, 0, 1, 3, 21, 90, 365, 730].map(worded("estimate")), [
    "probably past its best",
    "probably best today",
    ...["1 day", "3 days", "3 weeks", "3 months", "1 year", "2 years"].map((it) => `about ${it}`),
  ]);
  same([-1, 0, 1].map(worded("set")), ["expired yesterday", "until today", "until tomorrow"]);
  same(/^until .*19/.test(worded("set")(9)), true);
});

Deno.test("impossible dates and amounts are named as such", () => {
  const { noDate, negative, noNumber } = pantry.errors;
  for (const typed of ["", "2027-02-30", "2027-13-01"]) same(dateError(typed, NOW), noDate, typed);
  same(dateError("0027-02-19", NOW), pantry.errors.farDate(2017, 2077));
  same(dateError("2028-02-29", NOW), undefined);
  same(["-2", "−0.5", "lots", "1/0", "1e9"].map((typed) => readCount(typed).error), [
    negative,
    negative,
    ...Array(3).fill(noNumber),
  ]);
  same(["0", "0,5", "1,500", "1½"].map((typed) => readCount(typed).count), [
    "0",
    "1/2",
    "1500",
    "3/2",
  ]);
  same(["-2 eggs", "eggs -2", "- 2 eggs", "4-6 eggs"].map(isNegative), [true, true, false, false]);
  same(readMinimum("500 g"), { minimum: "500 g", quantity: { count: "500", unit: "g" } });
  same(["2 cans", "0", "-1"].map(readMinimum), [{ minimum: "2 cans" }, { minimum: "" }, {
    error: negative,
  }]);
});

Deno.test("the list's hint tells a guess from what is known, and milk from oat milk", () => {
  const rows = holding(
    batch("milk", "2", "l", { bought: today() }),
    batch("eggs", "6", null, { confirmed: NOW }),
  );
  same(hintForName(rows, "Milk"), "May still be at home: 2 l, bought today");
  const hint = (name) => hintForNeed(rows, { item: null, name });
  same(["EGGS", "12 eggs"].map(hint), ["In stock: 6", "In stock: 6"]);
  same(["oat milk", "2 l oat milk"].map((name) => hint(name) ?? ""), ["", ""]);
});

Deno.test("only stock that was confirmed lately, and is still good, holds a suggestion back", () => {
  const rows = holding(
    batch("guessed", "1"),
    batch("seen", "1", null, { confirmed: "2027-02-07" }),
    batch("seen long ago", "1", null, { confirmed: "2027-02-06" }),
    batch("expired", "1", null, { confirmed: NOW, expires: "2027-02-09" }),
    batch("eaten", "1", null, { confirmed: NOW, left: "0" }),
    batch("binned", "1", null, { confirmed: NOW, state: "thrownAway" }),
  );
  same([...vouchedFor(rows, NOW)], ["seen"]);
});

Deno.test("an old batch does not condemn a fresh one", () => {
  const worded = (...days) => {
    const batches = days.map((each) => batch("kale", "1", null, { expires: addDays(NOW, each) }));
    return stockExpiry(stockOf(holding(...batches)).get("kale"), NOW);
  };
  same([worded(-9, 5), worded(-9, -1), worded(2, 5)], [
    "some may be too old",
    "probably past its best",
    "about 2 days",
  ]);
});

Deno.test("an amount typed offline stands with its item, and is not counted", () => {
  const added = (text, amount) => {
    const args = { id: "new", text, amount, at: 1e12, day: NOW };
    const rows = apply(holding(batch("milk", "1", "l")), [{ kind: "addStock", args }]);
    const stocks = [...stockOf(rows).values()].map(({ key, amount }) => `${key}: ${amount}`);
    return [stocks.at(-1), isUncounted(rows.get("batch", "new"))];
  };
  same(added("2 l milk"), ["milk: 1 l + 2 l", true]);
  same(added("Milk", "500 ml"), ["milk: 1 l + 500 ml", true]);
  same(added("1.5L oat milk"), ["named/oat milk: 1.5L", true]);
  same(added("6 lemons"), ["named/lemons: 6", true]);
  same(added("2% milk"), ["named/2% milk: ", true]);
  same(added("basil"), ["named/basil: ", false]);
});
