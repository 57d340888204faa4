import { rank } from "../../Web/screens/kitchen/ranking.js";
import { after, usesOf } from "../../Web/screens/kitchen/uses.js";
import { compare, minus, plus } from "../../Web/screens/pantry/counts.js";
import { convert, held, parseCount, showQuantity } from "../../Web/screens/pantry/quantities.js";
import { draw, isBelowMinimum, leftOf, stockOf } from "../../Web/screens/pantry/stock.js";
import { times, valueOf } from "../../Web/screens/recipes/fractions.js";
import units from "../Cases/stock-units.json" with { type: "json" };
import { batch, day, home, MONDAY, quantity, recipe } from "./kitchen.js";
import { same, seeded } from "./support.js";

Deno.test("units convert exactly, or not at all", () => {
  for (const { from, into, count } of units) {
    const converted = convert(from, into);
    same(converted && held(converted), count, JSON.stringify([from, into]));
  }
  same(convert(quantity("1 lb"), quantity("1 g")), "45359237/100000");
});

Deno.test("counts are read as typed, and shown as a cook would", () => {
  same(["250", "0,5", "1½", "1 1/3", "2,000"].map(parseCount), [
    "250",
    "1/2",
    "3/2",
    "4/3",
    "2000",
  ]);
  for (const bad of ["", "0", "-1", "1/0", "1e3", "two", "100001"]) {
    same(parseCount(bad), null, bad);
  }
  same(["1/250 kg", "3 can 400 g", "0 g"].map(quantity).map(showQuantity), [
    "4 g",
    "3 × 400 g cans",
    "0 g",
  ]);
});

Deno.test("a pack of 0.227 kg, used, leaves exactly nothing", () => {
  const pack = batch("butter", "227/1000 kg");
  same(after([pack], draw([pack], quantity("227 g"))), []);
});

Deno.test("drawing takes what is asked or all there is, oldest first", () => {
  for (let seed = 1; seed <= 200; seed++) {
    const random = seeded(seed);
    const upTo = (most) => Math.floor(random() * most) + 1;
    const units = seed % 2 ? ["g", "kg"] : ["g", "kg", "oz", "lb"];
    const amount = () => `${times(upTo(40), `1/${upTo(8)}`)} ${units[upTo(units.length) - 1]}`;
    const batches = Array.from({ length: upTo(4) }, () => batch("x", amount()));
    const wanted = quantity(amount());
    const total = (all) => all.map((each) => convert(leftOf(each), wanted)).reduce(plus, "0");
    const draws = draw(batches, wanted);
    const [left, exact] = [total(after(batches, draws)), minus(total(batches), wanted.count)];
    const error = convert({ ...wanted, count: minus(exact, left) }, quantity("1 g"));
    same(compare(left, exact) <= 0 && valueOf(error) <= 0.1, true, `seed ${seed}`);
    same(
      draws.slice(0, -1).map(({ count }) => count),
      batches.slice(0, draws.length - 1).map(({ left }) => left),
    );
    same(
      draws.every(({ count }) => count !== "0" && count.split("/").every((term) => term <= 1e9)),
      true,
    );
    same(
      convert({ ...batches[0].quantity, count: convert(wanted, batches[0].quantity) }, wanted),
      wanted.count,
    );
  }
});

Deno.test("stock adds up by surviving item", () => {
  const item = (id, mergedInto) => ({ type: "item", id, name: id, spellings: [id], mergedInto });
  const rows = home(
    item("courgette"),
    item("zucchini", "courgette"),
    batch("courgette", "1 kg", { expires: day(5) }),
    batch("zucchini", "200 g", { expires: day(2), basis: "set", confirmed: MONDAY }),
    batch(null, "2", { name: "Zucchini" }),
    batch("courgette", "3", { left: "0" }),
  );
  const [{ key, amount, expires, basis, isGuess }, ...others] = stockOf(rows).values();
  same([key, amount, expires, basis, isGuess, others], [
    "courgette",
    "1.2 kg + 2",
    day(2),
    "set",
    false,
    [],
  ]);
});

Deno.test("a minimum is compared only where units allow", () => {
  const isLow = (minimum, amount) => {
    const rows = home(
      { type: "stockRule", id: "x", minimum: quantity(minimum) },
      batch("x", amount),
    );
    return isBelowMinimum(rows, stockOf(rows).get("x"));
  };
  same([
    isLow("1 kg", "999 g"),
    isLow("1 kg", "1000 g"),
    isLow("2", "1 can"),
    isLow("1 kg", "1 jar"),
    isLow("2", "500 g"),
    isLow("1", "0.25 kg"),
  ], [true, false, true, false, true, false]);
});

Deno.test("cooking takes what converts at its scale, and guesses nothing", () => {
  const cake = recipe("Cake", ["egg", "2"], ["honey", "2 tbsp"], ["salt"], [
    "flour",
    "1 cup",
    "120 g",
  ], ["nut"]);
  const stock = [["egg", "1"], ["egg", "6"], ["honey", "340 g"], ["salt", "1 kg"], [
    "flour",
    "1 kg",
  ]];
  const uses = usesOf(home(...stock.map((each) => batch(...each))), cake, "3/2");
  same(uses.map(({ draws }) => draws.map(({ count }) => count)), [["1", "2"], [], [], ["9/50"]]);
});

Deno.test("ideas put first what saves food, then what is most in stock", () => {
  const rows = home(
    ...Array.from({ length: 300 }, (_, n) => recipe(`Far ${n}`, ["egg"], ["a"], ["b"], ["c"])),
    recipe("Omelette", ["egg", "2"], ["water"]),
    recipe("Meringue", ["egg", "8"], ["sugar"]),
    recipe("Pie", ["spinach"], ["egg", "2"], ["feta"]),
    recipe("Custard", ["milk"]),
    batch("egg", "4"),
    batch("sugar", null),
    batch("spinach", "1 bag", { expires: day(0) }),
    batch("milk", "1 l", { expires: day(-1) }),
  );
  const names = (wants) => wants.map(({ name }) => name).join();
  const ideas = rank(rows, MONDAY).map((
    { recipe, soon, lacking },
  ) => [recipe.id, names(soon), names(lacking)]);
  same(ideas.slice(0, 3), [["Pie", "Spinach", "Feta"], ["Omelette", "", ""], [
    "Meringue",
    "",
    "Egg",
  ]]);
  same(ideas.some(([id]) => id === "Custard"), false);
});
