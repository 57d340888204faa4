// What can be done to a meal, each with its undo.

import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { plan as text } from "../../words/plan.js";
import { titleOf } from "./meals.js";
import { dayName } from "./week.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Need } from "../../sync/protocol.js" */
/** @import { Day } from "./days.js" */
/** @import { Meal } from "./rows.js" */

/** @typedef {Pick<Meal, "date" | "title" | "slot" | "recipe" | "servings" | "scale">} Draft */

/** Resolves with what went wrong, if anything.
 * @param {Session} session @param {Intent[]} intents @param {string} message @param {Intent[]} undo */
export async function perform(session, intents, message, undo) {
  if (!await session.submit(intents)) return words.notSaved;
  showToast(message, { label: words.undo, run: () => session.submit(undo) });
}

/** @param {Session} session @param {Draft} draft */
export function addMeal(session, draft) {
  const id = session.newId();
  return perform(
    session,
    [{ kind: "addMeal", args: { id, ...draft } }],
    text.done.added(titleOf(draft), dayName(draft.date)),
    [{ kind: "removeMeal", args: { id } }],
  );
}

/** Sends only what differs, so that someone else's change to another field stands.
 * @param {Session} session @param {Meal} meal @param {Partial<Draft>} draft */
export async function editMeal(session, meal, draft) {
  const named = /** @type {(keyof Draft)[]} */ (Object.keys(draft));
  const changed = named.filter((field) => draft[field] !== meal[field]);
  if (changed.length === 0) return;
  // The server would otherwise work out a scale of its own.
  if (changed.includes("recipe") || changed.includes("servings")) changed.push("scale");
  /** @param {Partial<Draft>} source @returns {Intent} */
  const edit = (source) => ({
    kind: "editMeal",
    args: { id: meal.id, ...Object.fromEntries(changed.map((field) => [field, source[field]])) },
  });
  const now = { ...meal, ...draft };
  const message = changed.join() === "date"
    ? text.done.moved(titleOf(now), dayName(now.date))
    : text.done.edited(titleOf(now));
  return await perform(session, [edit(now)], message, [edit(meal)]);
}

/** @param {Session} session @param {Meal} meal @param {Day} date */
export const moveMeal = (session, meal, date) => editMeal(session, meal, { date });

/** @param {Session} session @param {Meal} meal */
export function toggleCooked(session, meal) {
  const { id } = meal;
  const cooked = meal.state !== "cooked";
  return session.submitWithUndo(
    { kind: "editMeal", args: { id, cooked } },
    text.done.marked(titleOf(meal), cooked),
    { kind: "editMeal", args: { id, cooked: !cooked } },
  );
}

/** @param {Session} session @param {Meal} meal @param {Need[]} needs To remove with it. */
export function removeMeal(session, meal, needs) {
  const { id } = meal;
  /** @type {Intent[]} */
  const intents = [{ kind: "removeMeal", args: { id } }];
  /** @type {Intent[]} */
  const undo = [{ kind: "restoreMeal", args: { id } }];
  if (meal.state === "cooked") undo.push({ kind: "editMeal", args: { id, cooked: true } });
  if (needs.length > 0) {
    const seen = needs.map((need) => ({ id: need.id, seen: need.stamp }));
    intents.push({ kind: "remove", args: { needs: seen } });
    undo.push({ kind: "restore", args: { ids: needs.map((need) => need.id) } });
  }
  return perform(session, intents, text.done.removed(titleOf(meal), needs.length), undo);
}
