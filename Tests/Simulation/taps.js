import { asSeen, idsOf, linesOf } from "../../Web/screens/list/lines.js";
import { openStores } from "../../Web/screens/stores/changes.js";
import { oldestFirst } from "../../Web/sync/replica.js";
import { kitchenTaps } from "./kitchen.js";
import { pantryTaps } from "./pantry.js";
import { planTaps } from "./plan.js";

/** @import { Kind } from "../../Web/features.js" */
/** @import { Engine } from "../../Web/sync/engine.js" */
/** @import { Dice } from "./dice.js" */

/** Few, so that people often want the same thing. */
const ITEMS = ["milk", "eggs", "apples", "bread", "rice", "lemons", "soap"];
const CODES = ["4006381333931", "0000096385074"];

/** @param {Dice} dice */
export const typedText = (dice) => `${2 + dice.below(7)} ${dice.pick(ITEMS)}`;

/** Something that a person could do with what this tab shows, if it shows anything.
 * @param {Engine} engine @param {number} now @param {Dice} dice */
export function anyTap(engine, now, dice) {
  const { rows, member } = engine.view;
  const shown = dice.pick(openStores(rows));
  if (!shown) return undefined;
  const store = shown.id;
  // The server's ids are not seeded, so nothing is picked by an order that depends on them.
  const lines = linesOf(rows, shown).sort((a, b) => oldestFirst(a.needs[0], b.needs[0]));
  const [line, other] = [dice.pick(lines), dice.pick(lines)];
  const need = dice.pick(rows.all("need").sort(oldestFirst));
  const anyStore = dice.pick(rows.all("store").sort(oldestFirst));
  const items = rows.all("item").sort((a, b) => a.id < b.id ? -1 : 1);
  const item = dice.pick(items);
  const [id, word] = [engine.newId(), `word ${dice.below(1000)}`];
  const edit = dice.pick([{ note: word }, { amount: "12" }, { name: dice.pick(ITEMS) }, {
    name: "",
  }]);
  /** @type {Record<Kind, Record<string, unknown> | undefined>} */
  const possible = {
    addItem: { id, store, text: typedText(dice), ...dice.pick([{}, { note: word }]) },
    editItem: need && { id: need.id, shown: need.state, ...edit },
    keepAsTyped: need && { id: need.id },
    cleanUp: need && { id: need.id },
    setCategory: need && { id: need.id, category: dice.pick(["dairy", "pets"]) },
    mergeItems: item && { item: item.id, into: dice.pick(items).id },
    splitItem: item && { item: item.id },
    dismissSuggestion: item && { item: item.id },
    restoreSuggestion: item && { item: item.id },
    nameBarcode: { code: dice.pick(CODES), name: word, amount: dice.pick(["500 g", null]) },
    forgetBarcode: { code: dice.pick(CODES) },
    setBarcodeLookup: { on: dice.random() < 0.5 },
    resetRoute: { store },
    moveToStore: line && { ids: idsOf(line), store: anyStore.id },
    setPrice: line &&
      { store, needs: idsOf(line), minor: dice.pick([129, 250, null]), currency: "EUR", at: now },
    setCurrency: { currency: dice.pick(["EUR", "EUR", "JPY"]) },
    locateStore: { id: store, location: dice.pick([{ latitude: 51.5, longitude: -0.1 }, null]) },
    check: line && { store, needs: asSeen(line), at: now },
    uncheck: line && { ids: idsOf(line) },
    remove: line && { needs: asSeen(line) },
    restore: need && { ids: [need.id] },
    finishTrip: { store, ids: lines.filter(({ checked }) => checked).flatMap(idsOf) },
    moveItem: line && { store, id: line.id, after: other.id, member },
    addStore: { id, name: word, list: dice.pick([anyStore.list, engine.newId()]) },
    editStore: {
      id: store,
      ...dice.pick([{ name: word }, { list: anyStore.list }, {
        ordering: dice.pick(["manual", "learned"]),
      }]),
    },
    removeStore: { id: store, needs: lines.flatMap(asSeen) },
    restoreStore: { id: anyStore.id },
    editMember: { id: member, ...dice.pick([{ name: word }, { ownRoute: dice.random() < 0.6 }]) },
    ...kitchenTaps(engine, store, now, dice),
    ...planTaps(engine, store, dice),
    ...pantryTaps(engine, typedText(dice), now, dice),
  };
  const common = Object.entries({
    addItem: 13,
    check: 7,
    editItem: 1,
    saveRecipe: 16,
    tickRecipeLines: 2,
    addMeal: 3,
    addForMeal: 4,
    useStock: 4,
  })
    .flatMap(([kind, weight]) => Array(weight).fill(kind));
  const kind = /** @type {Kind} */ (dice.pick([...Object.keys(possible), ...common]));
  const args = possible[kind];
  return args ? { kind, args } : { kind: "addItem", args: { ...possible.addItem } };
}
