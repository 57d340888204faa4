// Where each feature registers what the sync engine needs to know about it.

import { barcodeReducers } from "./screens/barcodes/changes.js";
import { memberReducers } from "./screens/household/changes.js";
import { itemReducers } from "./screens/items/changes.js";
import { isSpentNeed, listReducers } from "./screens/list/changes.js";
import { isSpentInPantry, pantryReducers } from "./screens/pantry/changes.js";
import { isRemovedMeal, planReducers } from "./screens/plan/changes.js";
import { isClearedPrice, priceReducers } from "./screens/prices/changes.js";
import { suggestionReducers } from "./screens/quick-add/changes.js";
import { isSpentInKitchen, recipeReducers } from "./screens/recipes/changes.js";
import { routeReducers } from "./screens/route/changes.js";
import { storeReducers } from "./screens/stores/changes.js";

export const reducers = {
  ...listReducers,
  ...itemReducers,
  ...storeReducers,
  ...routeReducers,
  ...suggestionReducers,
  ...memberReducers,
  ...priceReducers,
  ...barcodeReducers,
  ...recipeReducers,
  ...planReducers,
  ...pantryReducers,
};

/** Whether a row will not be shown again, so that the device need not keep it.
 * @param {import("./sync/protocol.js").Row} row */
export const isSpent = (row) =>
  isSpentNeed(row) || isClearedPrice(row) || isSpentInKitchen(row) || isRemovedMeal(row) ||
  isSpentInPantry(row);

/** @typedef {keyof typeof reducers} Kind */
/** A change before it has an id, with the arguments that its reducer takes.
 * @typedef {{[K in Kind]: {kind: K, args: Parameters<typeof reducers[K]>[1]}}[Kind]} Intent */
