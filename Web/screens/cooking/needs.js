// What a recipe puts on the lists, and takes off them again.

import { limits } from "../../sync/protocol.js";
import { lengthError } from "../../ui/field.js";
import { words } from "../../words.js";
import { cooking as text } from "../../words/cooking.js";
import { isOpen, openNeeds } from "../list/changes.js";
import { openStores } from "../stores/changes.js";
import { nameOf } from "./commands.js";

/** @import { Session } from "../../session.js" */
/** @import { Need, Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Entry } from "./outline.js" */
/** @import { Progress } from "./progress.js" */

/** Those on any list that a store shows, ticked or not.
 * @param {Rows} rows @param {string} recipe */
export function needsOf(rows, recipe) {
  const lists = new Set(openStores(rows).map(({ list }) => list));
  return rows.all("need").filter((need) =>
    need.recipe === recipe && isOpen(need) && lists.has(need.list)
  );
}

/** What is ticked is in the basket, and still has a trip to teach.
 * @param {Need} need */
export const isStillToGet = (need) => need.state === "needed";

/** A need for each line. Resolves with them as `remove` names them, or with what is wrong.
 * @param {Progress} progress @param {Entry[]} lines @param {Store} store */
export async function addIngredients({ session, recipe, measures }, lines, store) {
  if (openNeeds(session.view.rows, store.list).length + lines.length > limits.openNeeds) {
    return words.add.listFull(limits.openNeeds);
  }
  const tooLong = lines.find(({ name, amount }) =>
    [name, amount].some((field) => lengthError(field ?? "", limits.textCharacters))
  );
  if (tooLong) return text.toList.tooLong(tooLong.name ?? "");
  const from = { store: store.id, recipe: recipe.id, title: nameOf(recipe), scale: measures.scale };
  const adds = lines.map((line) => ({
    ...from,
    id: session.newId(),
    name: line.name ?? "",
    ...(line.amount && { amount: line.amount, shown: measures.asWritten.amountOf(line) }),
  }));
  const changes = await session.submit(adds.map((args) => ({ kind: "addIngredient", args })));
  return changes?.map(({ id }, index) => ({ id: adds[index].id, seen: id })) ?? words.notSaved;
}

/** Removes what the recipe asked for and is still to get, with an undo.
 * @param {Session} session @param {{id: string, title: string}} recipe
 * @param {string} [list] Only from this one. */
export function takeOffList(session, { id, title }, list) {
  const needs = needsOf(session.view.rows, id)
    .filter((need) => isStillToGet(need) && need.list === (list ?? need.list));
  return session.submitWithUndo(
    { kind: "remove", args: { needs: needs.map(({ id, stamp }) => ({ id, seen: stamp })) } },
    text.toList.tookOff(title),
    { kind: "restore", args: { ids: needs.map(({ id }) => id) } },
  );
}
