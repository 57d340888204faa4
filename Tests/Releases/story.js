// What a household does in the app, with every kind of change that a phone can send.

import { asSeen, idsOf, linesOf } from "../../Web/screens/list/lines.js";
import { needIdFor } from "../../Web/screens/plan/changes.js";
import { openStores } from "../../Web/screens/stores/changes.js";

/** @import { Intent } from "../../Web/features.js" */
/** @import { Engine } from "../../Web/sync/engine.js" */

/**
 * What tells one telling of the story from another.
 * @typedef {object} Theme
 * @property {string} word
 * @property {string[]} things Six that the household has bought before.
 * @property {string} barcode
 * @property {string} photo
 * @property {string} zone
 */

/** One person with the app open. */
export class Person {
  /** @param {Engine} engine */
  constructor(engine) {
    this.engine = engine;
  }

  get rows() {
    return this.engine.view.rows;
  }

  get store() {
    return openStores(this.rows)[0];
  }

  /** Returns the change's id. @param {Intent["kind"]} kind @param {Record<string, unknown>} args */
  async does(kind, args) {
    const [change] = await this.engine.submit([{ kind, args }]);
    return change.id;
  }

  /** Returns the id of what was made. @param {Intent["kind"]} kind @param {Record<string, unknown>} args */
  async makes(kind, args) {
    const id = this.engine.newId();
    await this.does(kind, { id, ...args });
    return id;
  }

  /** @param {string} need */
  line(need) {
    const line = linesOf(this.rows, this.store).find((it) => idsOf(it).includes(need));
    if (!line) throw new Error(`no line has the need ${need}`);
    return line;
  }

  /** @param {string} name */
  item(name) {
    const item = this.rows.all("item").find((it) => it.name.toLowerCase() === name);
    if (!item) throw new Error(`no item is called ${name}`);
    return item.id;
  }

  /** @param {string} need @param {number} at */
  ticks(need, at) {
    const [store, needs] = [this.store.id, asSeen(this.line(need))];
    return this.does("check", { store, needs, at, day: dayOf(at) });
  }
}

/** @param {number} at */
const dayOf = (at) => new Date(at).toISOString().slice(0, 10);

/** A whole trip, in this order. @param {Person} person @param {string[]} things @param {number} at */
export async function shop(person, things, at) {
  const [store, ids] = [person.store.id, /** @type {string[]} */ ([])];
  for (const text of things) ids.push(await person.makes("addItem", { store, text }));
  await person.engine.sync();
  for (const [step, id] of ids.entries()) await person.ticks(id, at + step * 40_000);
  await person.does("finishTrip", { store, ids });
  await person.engine.sync();
}

/** It needs no answer from the server, so it can be told offline.
 * @param {Person} person @param {Theme} theme @param {number} at */
export async function doEverything(person, theme, at) {
  await keepTheList(person, theme, at);
  await changeSettings(person, theme);
  await planAndCook(person, theme, at);
  await keepThePantry(person, theme, at);
}

/** @param {Person} person @param {Theme} theme @param {number} at */
async function keepTheList(person, { word, things }, at) {
  const store = person.store.id;
  /** @param {string} text */
  const add = (text, more = {}) => person.makes("addItem", { store, text, ...more });
  const [first, second] = [await add(`2 ${things[0]}`), await add(things[1], { note: word })];
  const bought = await add(things[2]);
  await person.does("editItem", { id: second, amount: "500 g", shown: "needed" });
  await person.does("setCategory", { id: second, category: "pets" });
  await person.does("keepAsTyped", { id: await add(`7 Up ${word} 🥤`) });
  await person.does("cleanUp", { id: await add(`3 kg ${word} flour`, { asTyped: true }) });
  await person.does("moveItem", { store, id: first, after: second });
  await person.does("remove", { needs: asSeen(person.line(first)) });
  await person.does("restore", { ids: [first] });
  await person.ticks(second, at);
  await person.does("uncheck", { ids: [second] });
  await person.ticks(bought, at + 30_000);
  await person.does("setPrice", { store, needs: [bought], minor: 249, currency: "EUR", at });
  await person.does("finishTrip", { store, ids: [bought] });

  const [kept, merged, split] = things.slice(3).map((name) => person.item(name));
  for (const item of [merged, split]) await person.does("mergeItems", { item, into: kept });
  await person.does("splitItem", { item: split });
  for (const item of [kept, split]) await person.does("dismissSuggestion", { item });
  await person.does("restoreSuggestion", { item: split });

  const id = await person.makes("addStore", { name: word, list: person.engine.newId() });
  await person.does("editStore", { id, name: `${word} Market`, ordering: "manual" });
  await person.does("locateStore", { id, location: { latitude: 51.5, longitude: -0.125 } });
  await person.does("resetRoute", { store: id });
  await person.does("removeStore", { id, needs: [] });
  await person.does("restoreStore", { id });
  await person.does("moveToStore", { ids: [await add(`${word} candles`)], store: id });
}

/** @param {Person} person @param {Theme} theme */
async function changeSettings(person, { word, barcode, zone }) {
  await person.does("editMember", { id: person.engine.view.member, name: `Ann of ${word}` });
  await person.does("setCurrency", { currency: "EUR" });
  await person.does("setTimeZone", { zone });
  await person.does("setBarcodeLookup", { on: false });
  await person.does("nameBarcode", { code: barcode, name: `${word} tea`, amount: "250 g" });
  await person.does("nameBarcode", { code: "0000096385074", name: "Matches" });
  await person.does("forgetBarcode", { code: "0000096385074" });
}

/** @param {Person} person @param {Theme} theme @param {number} at */
async function planAndCook(person, { word, photo }, at) {
  const [store, recipe, title] = [person.store.id, person.engine.newId(), `${word} Soup`];
  const text =
    `# ${title}\n\n![](${photo}.jpeg)\n\n> Serves 4\n\n- Leeks | 2 | sliced\n\nFry.\n\nSimmer for 20 minutes.\n`;
  const base = await person.does("saveRecipe", { id: recipe, text, at });
  const edit = { id: recipe, base, at };
  const seen = await person.does("saveRecipe", { ...edit, text: `${text}\nServe.\n` });
  await person.does("favourRecipe", { id: recipe, favourite: true });
  await person.does("removeRecipe", { id: recipe, seen });
  await person.does("restoreRecipe", { id: recipe });
  await person.does("settleRecipe", { id: recipe });
  await person.makes("addIngredient", {
    store,
    recipe,
    title,
    name: "Leeks",
    amount: "2",
    scale: "3/2",
  });

  const cooking = { recipe, member: person.engine.view.member };
  await person.does("scaleRecipe", { ...cooking, scale: "2" });
  await person.does("finishCooking", cooking);
  await person.does("scaleRecipe", { ...cooking, scale: "6/7" });
  await person.does("tickRecipeLines", { ...cooking, keys: ["first"], ticked: true });
  const timer = {
    recipe,
    step: null,
    seconds: 1200,
    rest: 0,
    rounds: 1,
    startedAt: at,
    pausedAt: null,
  };
  await person.makes("setTimer", { ...timer, name: "Simmer" });
  await person.does("removeTimer", {
    id: await person.makes("setTimer", { ...timer, name: "Tea" }),
  });

  const id = await person.makes("addMeal", { date: dayOf(at), title, recipe });
  await person.does("editMeal", { id, servings: 6 });
  await person.does("removeMeal", { id });
  await person.does("restoreMeal", { id });
  await person.does("settleMeal", { id, items: [person.item("soap")], settled: true });
  const [meal] = person.rows.all("meal").filter((it) => it.id === id);
  const need = { id: needIdFor(person.rows, meal, "barley"), name: "barley", amount: "90 g" };
  await person.does("addForMeal", { ...need, store, meal: id });
}

/** @param {Person} person @param {Theme} theme @param {number} at */
async function keepThePantry(person, { word, things }, at) {
  const day = dayOf(at);
  const batch = await person.makes("addStock", { text: `8 ${word} buns`, at, day });
  await person.does("editBatch", { ids: [batch], day, place: "freezer", expires: "2099-01-31" });
  await person.makes("useStock", { batch, count: "3", at: at + 1 });
  await person.makes("addToStock", { batch, count: "1/2", at: at + 2 });
  const mistake = await person.makes("useStock", { batch, count: "1", at: at + 3 });
  await person.does("undoMovement", { ids: [mistake] });
  await person.does("finishBatch", { ids: [batch], as: "thrownAway" });
  await person.does("restoreBatch", { ids: [batch] });
  await person.does("setStockRule", {
    id: person.item(things[0]),
    tracked: true,
    place: "freezer",
  });
}
