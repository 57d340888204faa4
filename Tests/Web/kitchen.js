// A household's recipes, meals and stock, as rows.

import { reducers } from "../../Web/features.js";
import { Proposal } from "../../Web/screens/kitchen/proposal.js";
import { addDays } from "../../Web/screens/plan/days.js";
import { replay, Rows } from "../../Web/sync/replica.js";
import { shop } from "./support.js";

export const MONDAY = "2027-02-08";
export const day = (offset) => addDays(MONDAY, offset);

/** "400 g", "1/2", or "2 can 400 g" for two cans of that size. */
export function quantity(text) {
  const [count, unit = null, size, sizeUnit] = text.split(" ");
  return { count, unit, ...size && { pack: { count: size, unit: sizeUnit } } };
}

let made = 0;

/** `lines` are `[item, amount?, the same in other units?]`. */
export function recipe(id, ...lines) {
  const measure = (text, echo) => {
    const { count, unit, pack } = quantity(text);
    const [low, high] = count.split("-");
    return { low, high, unit: unit ?? undefined, pack: pack && `${pack.count} ${pack.unit}`, echo };
  };
  const ingredients = lines.map(([name, ...ways], index) => ({
    line: index + 1,
    name,
    item: name,
    portion: ways[0] ? { text: ways[0], parts: ways.map((way, n) => measure(way, n > 0)) } : null,
  }));
  return {
    type: "recipe",
    id,
    title: id,
    text: [`# ${id}`, ...lines.map(([name, amount = ""]) => `- ${name} | ${amount} |`)].join("\n"),
    reading: { tags: [], servings: null, yield: null, minutes: null, ingredients, timers: [] },
    favourite: false,
    state: "kept",
    created: made++,
  };
}

export const meal = (recipe, offset, fields) => ({
  type: "meal",
  id: `meal${made}`,
  date: day(offset),
  slot: null,
  title: recipe,
  recipe,
  scale: "1",
  settled: [],
  state: "planned",
  created: made++,
  ...fields,
});

export const batch = (item, amount, fields) => ({
  type: "batch",
  id: `batch${made}`,
  item,
  name: item,
  need: null,
  amount,
  quantity: amount && quantity(amount),
  left: amount ? quantity(amount).count : "1",
  place: "cupboard",
  at: made,
  bought: day(-7),
  expires: null,
  basis: "estimate",
  confirmed: null,
  state: "stocked",
  created: made++,
  ...fields,
});

export const need = (item, amount, fields) => ({
  type: "need",
  id: `need${made}`,
  list: shop.list,
  item,
  text: item,
  name: item,
  amount,
  quantity: amount && quantity(amount),
  state: "needed",
  stamp: "added",
  created: made++,
  ...fields,
});

export const home = (...rows) => new Rows().with([shop, ...rows]);

export const apply = (rows, intents) =>
  replay(rows, intents.map((intent) => ({ id: `change${made++}`, ...intent })), reducers);

/** For the week that starts `from` days after Monday, as seen on Monday. */
export const propose = (rows, { overruled = [], from = 0, hasPantry = true } = {}) =>
  new Proposal(rows, day(from), day(from + 6), new Set(overruled), { day: MONDAY, hasPantry });

export const press = (rows, options) =>
  apply(rows, propose(rows, options).changes(shop.id).intents);

/** What pressing would add, such as "Orzo 400 g". */
export const additions = (rows, options) =>
  propose(rows, options).changes(shop.id).intents.filter(({ kind }) => kind === "addForMeal")
    .map(({ args }) => [args.name, args.amount].filter(Boolean).join(" "));

/** Ticks every line and finishes the trip. */
export function goShopping(rows) {
  const needs = rows.all("need").filter(({ state }) => state === "needed");
  const seen = needs.map(({ id, stamp }) => ({ id, seen: stamp }));
  const ticked = apply(rows, [
    { kind: "check", args: { store: shop.id, needs: seen, at: 1e12, day: MONDAY } },
  ]);
  const args = { store: shop.id, ids: needs.map(({ id }) => id) };
  return { ticked, finished: apply(ticked, [{ kind: "finishTrip", args }]) };
}
