// Predictions of the plan's changes. Tests/Cases/changes.json holds them to the server's results.
// Meals are lazy rows: whatever shows them awaits `session.load("meal")`, or names them in screens.js.

import { listReducers } from "../list/changes.js";

/** @import { Row } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Quantity } from "../pantry/rows.js" */
/** @import { Meal } from "./rows.js" */

/** @typedef {Partial<Pick<Meal, "date" | "title" | "slot" | "recipe" | "servings" | "scale">>} Fields */

/** @param {Rows} rows @param {string} id @param {(meal: Meal) => Partial<Meal>} fieldsOf */
function update(rows, id, fieldsOf) {
  const meal = rows.get("meal", id);
  if (meal) rows.put({ ...meal, ...fieldsOf(meal) });
}

/** @param {Fields} fields @returns {Fields} */
const given = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** Whether it has been taken off the plan. @param {Row} row */
export const isRemovedMeal = (row) =>
  row.type === "meal" && /** @type {Meal} */ (row).state === "removed";

/** The `id` for `addForMeal`, which phones that have the same rows agree on. More of an item that is
 * listed or was bought for the meal gets the next one.
 * @param {Rows} rows @param {Meal} meal @param {string} item */
export function needIdFor(rows, meal, item) {
  for (let turn = 1;; turn++) {
    const id = `${meal.id.slice(-32)}-${item.slice(0, 24)}-${turn}`;
    const isFree = (rows.get("need", id)?.state ?? "removed") === "removed";
    if (isFree && !meal.bought?.includes(id)) return id;
  }
}

/** For a recipe that is being renamed. Meals with a title of their own keep it.
 * @param {Rows} rows @param {{id: string, title: string}} recipe @param {string} title */
export function retitleMeals(rows, recipe, title) {
  for (const meal of rows.all("meal")) {
    if (meal.recipe === recipe.id && meal.title === recipe.title) rows.put({ ...meal, title });
  }
}

export const planReducers = {
  /** @param {Rows} rows @param {Fields & Pick<Meal, "id" | "date" | "title">} args */
  addMeal(rows, { id, date, title, slot = null, recipe = null, servings = null, scale = "1" }) {
    if (rows.get("meal", id)) return;
    const created = rows.nextCreated("meal");
    const meal = { id, date, title, slot, recipe, servings, scale, created };
    rows.put({ type: "meal", ...meal, settled: [], state: "planned" });
  },

  /** It brings back a removed meal. What was settled for one recipe is not for another.
   * @param {Rows} rows @param {Fields & {id: string, cooked?: boolean}} args */
  editMeal: (rows, { id, cooked, ...fields }) =>
    update(rows, id, ({ recipe, state }) => ({
      ...fields.recipe !== undefined && fields.recipe !== recipe && { scale: "1", settled: [] },
      ...given(fields),
      state: cooked ?? state === "cooked" ? "cooked" : "planned",
    })),

  /** @param {Rows} rows @param {{id: string}} args */
  removeMeal: (rows, { id }) => update(rows, id, () => ({ state: "removed" })),

  /** @param {Rows} rows @param {{id: string}} args */
  restoreMeal: (rows, { id }) =>
    update(rows, id, ({ state }) => state === "removed" ? { state: "planned" } : {}),

  /** @param {Rows} rows @param {{id: string, items: string[], settled: boolean}} args */
  settleMeal: (rows, { id, items, settled }) =>
    update(rows, id, (meal) => ({
      settled: settled
        ? [...new Set([...meal.settled, ...items])]
        : meal.settled.filter((item) => !items.includes(item)),
    })),

  /** `id` is from `needIdFor`. Only the phone reads `quantity`, which is `amount` once read.
   * @param {Rows} rows
   * @param {{id: string, store: string, meal: string, item?: string, name: string, amount?: string,
   *   quantity?: Quantity | null}} args */
  addForMeal(rows, { id, store, meal, item, name, amount, quantity }) {
    const old = rows.get("need", id);
    if (old && old.state !== "removed") return;
    const added = rows.only(["store"]);
    listReducers.addItem(added, { id, store, text: name, amount }, id);
    const [need, shop] = [added.get("need", id), added.get("store", store)];
    if (!need || !shop) return;
    const { recipe = null, title = null } = rows.get("meal", meal) ?? {};
    rows.put(shop);
    rows.put({
      ...need,
      item: item ?? null,
      quantity,
      meal,
      recipe,
      recipeTitle: recipe && title,
      created: rows.nextCreated("need"),
    });
  },

  /** @param {Rows} rows @param {{zone: string}} args */
  setTimeZone(rows, { zone }) {
    rows.put({ type: "preference", id: "timeZone", value: zone });
  },
};
