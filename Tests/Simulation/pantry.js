// What people do with the pantry, and what must come of it.

import { oldestFirst } from "../../Web/sync/replica.js";
import { same } from "../Web/support.js";

/** @import { Engine } from "../../Web/sync/engine.js" */
/** @import { Change } from "../../Web/sync/protocol.js" */
/** @import { Dice } from "./dice.js" */
/** @import { Larder } from "./larder.js" */

/** The arguments of each change that this tab could make to the pantry.
 * @param {Engine} engine @param {string} text @param {number} at @param {Dice} dice */
export function pantryTaps(engine, text, at, dice) {
  const { rows } = engine.view;
  const batch = dice.pick(rows.all("batch").sort(oldestFirst));
  const movement = dice.pick(rows.all("movement").sort((a, b) => a.id < b.id ? -1 : 1));
  const [id, day] = [engine.newId(), `2027-02-${10 + dice.below(7)}`];
  const move = batch && { id, batch: batch.id, count: dice.pick(["1", "1/2", "3"]), at };
  const edit = dice.pick([{ place: "freezer" }, { opened: true }, { expires: day }]);
  return {
    addStock: { id, text, at, day },
    useStock: move,
    addToStock: move,
    undoMovement: movement && { ids: [movement.id] },
    editBatch: batch && { ids: [batch.id], day, ...edit },
    finishBatch: batch && { ids: [batch.id], as: dice.pick(["usedUp", "thrownAway"]) },
    restoreBatch: batch && { ids: [batch.id] },
    setStockRule: { id: "category/dairy", tracked: dice.pick([true, false, null]) },
  };
}

/** All stock that was typed in is there, and so is every use of it.
 * @param {Larder} larder @param {Change[]} submitted @param {(change: Change) => boolean} counts */
export function verifyPantry(larder, submitted, counts) {
  const batches = new Set(larder.query("SELECT id FROM batch").map(({ id }) => id));
  const moved = new Map(larder.query("SELECT * FROM movement").map(({ id, count }) => [id, count]));
  const typed = new Set();
  for (const { kind, args } of submitted.filter(counts)) {
    if (kind === "addStock") {
      same(batches.has(String(args.id)), true, "added stock is lost");
      typed.add(args.id);
    } else if ((kind === "useStock" || kind === "addToStock") && typed.has(args.batch)) {
      same(moved.get(String(args.id)), args.count, "a movement is lost");
    }
  }
}
