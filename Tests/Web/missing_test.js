import { outlook } from "../../Web/screens/kitchen/missing.js";
import {
  additions,
  apply,
  batch,
  day,
  goShopping,
  home,
  meal,
  MONDAY,
  need,
  press,
  propose,
  recipe,
} from "./kitchen.js";
import { same, seeded, shop } from "./support.js";

const notesOf = (rows, group) => propose(rows).offers(group).map(({ note }) => note);
const pilaf = recipe("Pilaf", ["rice", "300 g"]);

Deno.test("240 g for three, planned for five, is 400 g", () => {
  const rows = home(recipe("Orzo", ["orzo", "240 g"]), meal("Orzo", 1, { scale: "5/3" }));
  same(additions(rows), ["Orzo 400 g"]);
});

Deno.test("a meal lacks what neither stock nor a list has", () => {
  for (
    const [wanted, there, lacking] of [
      [["1 kg"], [batch("x", "300 g"), need("x", "1/2 kg")], "200 g"],
      [["1 lb"], [batch("x", "450 g")], null],
      [["1 lb"], [batch("x", "200 g")], "5/8 lb"],
      [["2 can 400 g"], [batch("x", "500 g")], "1 × 400 g can"],
      [["4-6"], [batch("x", "2")], "4"],
      [["1000/7 g"], [], "143 g"],
      [["5/6 cup"], [], "7/8 cup"],
      [["1 cup", "190 g"], [batch("x", "100 g")], "90 g"],
      [["2 tbsp"], [batch("x", "1 jar")], null],
      [["2"], [need("x", null)], null],
      [["2"], [batch(null, null, { name: "X" })], null],
      [["2"], [batch(null, null, { name: "12 x" })], null],
      [["200 g"], [need(null, null, { name: "1 kg x" })], null],
      [["2"], [batch(null, null, { name: "12 pickled x" })], "2"],
      [[], [batch("x", "1 g")], null],
      [["2"], [need("x", "2", { list: "of a deleted store" })], "2"],
      [["2"], [batch("x", "2", { state: "thrownAway" })], "2"],
    ]
  ) {
    const rows = home(recipe("R", ["x", ...wanted]), meal("R", 1), ...there);
    same(additions(rows), lacking ? [`X ${lacking}`] : [], String(wanted));
  }
});

Deno.test("only this week's uncooked meals count, and earlier ones have first claim", () => {
  const others = [meal("Pilaf", -1), meal("Pilaf", 2, { state: "cooked" }), meal("Pilaf", 20)];
  const rows = home(pilaf, ...others, meal("Pilaf", 8), meal("Pilaf", 3), batch("rice", "400 g"));
  same(additions(rows), []);
  same(additions(rows, { from: 7 }), ["Rice 200 g"]);
});

Deno.test("what is listed for next week is not this week's", () => {
  const rows = press(home(pilaf, meal("Pilaf", 8), meal("Pilaf", 3)), { from: 7 });
  same(additions(rows, { from: 7 }), []);
  same(additions(rows), ["Rice 300 g"]);
});

Deno.test("two halves are one onion, and water comes from the tap", () => {
  const soup = recipe("Soup", ["onion", "1/2"], ["boiling water", "1 l"], ["rose water"]);
  same(additions(home(soup, meal("Soup", 0), meal("Soup", 4))), ["Onion 1", "Rose water"]);
});

Deno.test("what will be past its date is not counted on, and the sheet says why", () => {
  const old = batch("rice", "1 kg", { expires: day(2) });
  const rows = home(pilaf, old, meal("Pilaf", 2), meal("Pilaf", 4));
  same(additions(rows), ["Rice 300 g"]);
  same(notesOf(rows, "new"), ["Pilaf · what you have will be past its date on Friday"]);
  const { toBuy, byMeal } = outlook(rows, day(0), day(6), { day: MONDAY, hasPantry: true });
  same([toBuy, ...[...byMeal.values()].map(({ usesSoon }) => usesSoon)], [1, ["rice"], []]);
});

Deno.test("what was bought for a meal is not bought again for its date", () => {
  const rows = home(
    pilaf,
    meal("Pilaf", 4, { bought: ["n"] }),
    batch("rice", "300 g", { need: "n", expires: day(2) }),
  );
  same(additions(rows), []);
  same(notesOf(rows, "home"), ["300 g in stock · a guess · may not keep until Friday"]);
});

Deno.test("a ticked line counts once, with the pantry shown or hidden", () => {
  const { ticked } = goShopping(home(pilaf, meal("Pilaf", 1), need("rice", "200 g")));
  for (const hasPantry of [true, false]) same(additions(ticked, { hasPantry }), ["Rice 100 g"]);
});

Deno.test("a hidden pantry is not counted on", () => {
  const rows = home(pilaf, meal("Pilaf", 1), batch("rice", "1 kg"));
  same(additions(rows, { hasPantry: false }), ["Rice 300 g"]);
});

Deno.test("each overruling is remembered, and can be overruled or undone in turn", () => {
  const rows = home(pilaf, meal("Pilaf", 1), batch("rice", "100 g"));
  same(additions(rows, { overruled: ["home/rice"] }), ["Rice 300 g"]);
  same(propose(press(rows, { overruled: ["home/rice"] })).offers("home"), []);

  const { intents, undo } = propose(rows, { overruled: ["new/rice"] }).changes(shop.id);
  const settled = apply(rows, intents);
  same([settled.all("need"), additions(settled)], [[], []]);
  same(additions(settled, { overruled: ["home/rice"] }), ["Rice 300 g"]);
  same(additions(apply(settled, undo)), ["Rice 200 g"]);
});

Deno.test("more servings after adding ask for the difference alone", () => {
  const dinner = meal("Pilaf", 1);
  const more = { kind: "editMeal", args: { id: dinner.id, scale: "3/2" } };
  const rows = press(apply(press(home(pilaf, dinner)), [more]));
  same(rows.all("need").map(({ amount }) => amount), ["300 g", "150 g"]);
});

Deno.test("a recipe within a recipe is shopped for, unless it contains itself", () => {
  const rows = home(
    recipe("Pizza", ["dough", "1/2 recipe"], ["pesto", "1 recipe"]),
    recipe("Dough", ["flour", "500 g"], ["pizza", "1 recipe"]),
    meal("Pizza", 1, { scale: "3" }),
  );
  same(additions(rows), ["Flour 750 g", "Pizza 2 recipes", "Pesto 3 recipes"]);
});

Deno.test("an unread recipe goes on the list as typed, and a lost one is named", () => {
  const unread = { ...pilaf, text: "# Pilaf\n- rice | 1 cup |\n- 2 leeks", reading: null };
  const rows = home(unread, meal("Pilaf", 1, { scale: "2" }), meal("Stew", 2));
  same(additions(rows), ["Rice 2 × 1 cup", "2 leeks"]);
  same(notesOf(rows, "new"), [
    "Pilaf · as typed, not read yet",
    "Pilaf · as typed, not read or scaled yet",
  ]);
  same(additions(press(rows)), []);
  same(propose(rows).lost.map(({ title }) => title), ["Stew"]);
});

function randomHome(random) {
  const pick = (all) => all[Math.floor(random() * all.length)];
  const some = (most, make) => Array.from({ length: Math.floor(random() * most) + 1 }, make);
  const item = () => pick(["a", "b", "c"]);
  const amount = () =>
    pick([
      null,
      "1/2",
      "3",
      "250 g",
      "1/3 kg",
      "2 oz",
      "3/4 cup",
      "1 tsp",
      "100 ml",
      "1 can 400 g",
    ]);
  const recipes = ["R", "S"].map((id) =>
    recipe(id, ...some(4, () => [item(), amount() ?? []].flat()))
  );
  return home(
    ...recipes,
    ...some(
      7,
      () => meal(pick(["R", "S"]), pick([0, 1, 4, 7, 9, 13]), { scale: pick(["1", "5/3", "1/7"]) }),
    ),
    ...some(3, () => batch(item(), amount(), { expires: pick([null, day(-1), day(3), day(8)]) })),
    ...some(3, () => need(item(), amount())).slice(1),
  );
}

Deno.test("pressing twice adds nothing: at once, on two phones, and after shopping", () => {
  let added = 0;
  for (let seed = 1; seed <= 300; seed++) {
    const random = seeded(seed);
    const rows = randomHome(random);
    const from = random() < 0.5 ? 0 : 7;
    const offers = ["new", "home", "listed"].flatMap((group) =>
      propose(rows, { from }).offers(group)
    );
    const overruled = offers.filter(() => random() < 0.2).map(({ id }) => id);
    const once = press(rows, { from, overruled });
    added += once.table("need").size - rows.table("need").size;
    same(additions(once, { from }), [], `seed ${seed}`);
    const twice = apply(once, propose(rows, { from, overruled }).changes(shop.id).intents);
    same(twice.all("need"), once.all("need"), `seed ${seed}, on two phones`);
    same(additions(goShopping(once).ticked, { from }), [], `seed ${seed}, after shopping`);
  }
  same(added > 300, true, `only ${added} added`);
});
