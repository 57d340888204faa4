import { reducers } from "../../Web/features.js";
import { joinAmount, splitAmount } from "../../Web/screens/list/amount.js";
import { linesOf } from "../../Web/screens/list/lines.js";
import { currencies, currencyIn, decimalsOf } from "../../Web/screens/prices/currencies.js";
import { estimateOf, scaled } from "../../Web/screens/prices/estimate.js";
import { readPrice, writePrice } from "../../Web/screens/prices/typed.js";
import { cheapest, unitFor } from "../../Web/screens/prices/units.js";
import { replay, Rows } from "../../Web/sync/replica.js";
import unusual from "../Cases/currencies.json" with { type: "json" };
import cases from "../Cases/prices.json" with { type: "json" };
import { same, seeded, shop } from "./support.js";

Deno.test("every currency has the decimals that an export gives it", () => {
  for (const code of currencies) {
    const shared = unusual.find((group) => group.currencies.includes(code));
    same(decimalsOf(code), shared?.decimals ?? 2, code);
  }
});

Deno.test("a line costs what the server says", () => {
  for (const { price, line, cost } of cases) same(scaled(price, line), cost, JSON.stringify(line));
});

Deno.test("prices are read as people type them", () => {
  /** @type {[string, string, Record<string, number | null>][]} */
  const table = [
    ["EUR", "en", {
      "1,29": 129,
      "1.29": 129,
      "€1.29": 129,
      "1,29 €": 129,
      "1€29": 129,
      " ": null,
    }],
    ["EUR", "en", { "1 299,00": 129900, "1.299,00": 129900, "1,299": 129900, "EUR 3": 300 }],
    ["EUR", "de", { "1.299": 129900, "5,-": 500, "2 Euro": 200, "1,290": 129, "99 ct": 99 }],
    ["USD", "en", {
      ".5": 50,
      "$.99": 99,
      "4.": 400,
      "0": 0,
      "99¢": 99,
      "1,234,567.89": 123456789,
    }],
    ["USD", "en", { "١٫٢٩": 129, "۱۲": 1200, "१.२९": 129, "１．２９": 129, "1.15": 115 }],
    ["GBP", "en-GB", { "85p": 85, "£2": 200 }],
    ["CHF", "de-CH", { "1’299.50": 129950, "Fr. 5.–": 500 }],
    ["INR", "en-IN", { "₹1,29,999": 12999900 }],
    ["RUB", "ru", { "89,90 руб.": 8990 }],
    ["JPY", "ja", { "1,299": 1299, "1.299": 1299, "¥298": 298, "298円": 298, "298.00": 298 }],
    ["KWD", "en", { "1.299": 1299, "0,750": 750, "1.5": 1500, "1,299.000": 1299000 }],
  ];
  for (const [currency, locale, prices] of table) {
    for (const [typed, minor] of Object.entries(prices)) {
      same(readPrice(typed, currency, locale), { minor }, `${typed} in ${locale}`);
    }
  }
});

Deno.test("what is not one price is refused, with the reason", () => {
  const reasons = {
    "cannot be read": [
      "abc",
      "-1",
      "1-2",
      "2 for 3",
      "1.29/kg",
      "2 kg",
      "1.2.3",
      "1 29",
      "1e3",
      "½",
    ],
    "2 decimals": ["1.299", "0,004"],
    "are in EUR": ["$1.29"],
    "too large": ["9".repeat(400), "10000000000.01"],
  };
  for (const [reason, texts] of Object.entries(reasons)) {
    for (const typed of texts) {
      same(readPrice(typed, "EUR", "en").error?.includes(reason), true, typed);
    }
  }
  same(readPrice("1.29", "JPY", "ja").error?.includes("no decimals"), true);
});

Deno.test("whatever a phone writes, it reads back", () => {
  const random = seeded(5);
  for (const locale of ["en", "de", "fr", "de-CH", "es", "hi", "ar-EG", "fa", "he", "bn", "sv"]) {
    for (const [currency, decimals] of Object.entries({ EUR: 2, JPY: 0, KWD: 3 })) {
      const label = new Intl.NumberFormat(locale, { style: "currency", currency });
      for (let round = 0; round < 20; round++) {
        const minor = Math.floor(10 ** (12 * random()));
        for (
          const text of [writePrice(minor, currency, locale), label.format(minor / 10 ** decimals)]
        ) {
          same(readPrice(text, currency, locale), { minor }, `${text} in ${locale}`);
        }
      }
    }
  }
});

Deno.test("a region proposes its currency", () => {
  same(["DE", "GB", "CH", "SN", "EC", "JP"].map(currencyIn), [
    "EUR",
    "GBP",
    "CHF",
    "XOF",
    "USD",
    "JPY",
  ]);
  same(currencies.filter((code) => !/^[A-Z]{3}$/.test(code)), []);
});

Deno.test("an amount comes back whole from its two fields", () => {
  same(splitAmount("1 1/2 fl oz"), { quantity: "1 1/2", unit: "fl oz" });
  for (const amount of ["", "3", "a few", "4-6", "1½ cups", "2 x 400 g cans", "100 g + 2 tbsp"]) {
    same(joinAmount(splitAmount(amount)), amount);
  }
  for (const [quantity, amount] of [["1,5", "1.5 g"], ["1,125", "1.125 g"], ["1.000", "1,000 g"]]) {
    same(joinAmount({ quantity, unit: "g" }, "de"), amount);
    same(splitAmount(amount, "de"), { quantity, unit: "g" });
  }
});

/** @param {string} id @param {number} minor @param {number} grams @param {object} [fields]
 * @returns {import("../../Web/sync/protocol.js").Price} */
const price = (id, minor, grams, fields) => ({
  type: "price",
  id,
  store: "s1",
  need: id,
  item: "rice",
  minor,
  currency: "EUR",
  amount: `${grams} g`,
  extent: { dimension: "weight", size: grams },
  unitPrice: { minor: minor * 1000 / grams, per: "kg" },
  at: 0,
  created: Number(id),
  state: "set",
  ...fields,
});

Deno.test("the estimate goes by the newest price of the store and the currency", () => {
  const need = { type: "need", list: "l1", name: "Rice", state: "needed", created: 1 };
  const kilo = { amount: "1 kg", extent: { dimension: "weight", size: 1000 } };
  const known = [
    shop,
    { type: "preference", id: "currency", value: "EUR" },
    { ...need, id: "n1", item: "rice", ...kilo },
    { ...need, id: "n2", item: "salt" },
    price("1", 100, 500),
    price("2", 120, 500),
    price("3", 1, 500, { store: "s2" }),
    price("4", 1, 500, { currency: "USD" }),
    price("5", 1, 500, { state: "cleared" }),
  ];
  const rows = new Rows().with(known);
  same(estimateOf(rows, shop, linesOf(rows, shop)), { minor: 240, unpriced: 1 });

  const args = { store: "s1", needs: ["n1"], minor: 199, currency: "EUR", at: 0 };
  const after = replay(rows, [{ id: "c1", kind: "setPrice", args }], reducers);
  same(estimateOf(after, shop, linesOf(after, shop)), { minor: 199, unpriced: 1 });
});

Deno.test("the cheapest is that per unit, and there is none among equals", () => {
  const [small, large, half] = [price("1", 129, 750), price("2", 300, 2000), price("3", 150, 1000)];
  const unit = unitFor(small, [small]);
  same(cheapest([small, large], unit), [large]);
  same(cheapest([large, half], unit), []);
});

Deno.test("parts with prices of their own add up", () => {
  /** @param {string} id @param {number} grams */
  const part = (id, grams) => {
    const { amount, extent } = price(id, 0, grams);
    return {
      type: "need",
      id,
      list: "l1",
      item: "rice",
      name: "Rice",
      state: "needed",
      created: Number(id),
      amount,
      extent,
    };
  };
  const currency = { type: "preference", id: "currency", value: "EUR" };
  const rows = new Rows().with([
    shop,
    currency,
    part("1", 600),
    part("2", 100),
    part("3", 200),
    price("1", 100, 600, { id: "s1/1" }),
    price("2", 60, 100, { id: "s1/2" }),
  ]);
  same(estimateOf(rows, shop, linesOf(rows, shop)), { minor: 280, unpriced: 0 });
});
