// What must hold once the faults have stopped.

import { isSpent } from "../../Web/features.js";
import { linesOf } from "../../Web/screens/list/lines.js";
import { openStores } from "../../Web/screens/stores/changes.js";
import { same } from "../Web/support.js";
import { verifyKitchen } from "./kitchen.js";
import { verifyPantry } from "./pantry.js";
import { verifyPlan } from "./plan.js";

/** @import { Row, RowTypes } from "../../Web/sync/protocol.js" */
/** @import { Larder } from "./larder.js" */
/** @import { Phone } from "./phone.js" */
/** @import { World } from "./world.js" */

/** Totals are compared through the lines, since a phone keeps those that are out of date.
 * @type {(keyof RowTypes)[]} */
const COMPARED = [
  "store",
  "member",
  "need",
  "item",
  "place",
  "ownRoute",
  "dismissal",
  "price",
  "barcode",
  "preference",
  "recipe",
  "recipeVersion",
  "cooking",
  "timer",
  "meal",
  "batch",
  "movement",
  "stockRule",
];

/** @param {World} world */
export async function verify(world) {
  verifyLog(world);
  const { larder, submitted, parked, left } = world;
  for (const verifyPart of [verifyKitchen, verifyPlan, verifyPantry]) {
    verifyPart(larder, submitted, ({ id }) => !parked.has(id) && !left.has(id));
  }
  for (const phone of world.phones) await verifyPhone(phone, world.larder);
}

/** @param {World} world */
function verifyLog({ larder, submitted, parked, left, written }) {
  const log = larder.query(
    `SELECT l.id, l.kind, l.args, l.result ->> 'status' AS status, d.kind AS door
     FROM change_log l LEFT JOIN device d ON d.id = l.device`,
  );
  const needs = new Map(larder.query("SELECT * FROM need").map((need) => [need.id, need]));
  const made = new Set(submitted.map(({ id }) => id));
  const adds = log.filter(({ kind }) => kind === "addItem");
  const invented = adds.filter(({ id, door }) => door === "browser" && !made.has(String(id)));
  same(invented, [], "the log has changes that nobody made");
  const notes = adds.flatMap(({ args }) => String(args).match(/program \d+/) ?? []);
  same(notes.sort(), written.toSorted(), "the program's writes are not there once each");

  const edited = new Set(submitted.filter(({ args }) => args.amount).map(({ args }) => args.id));
  const reread = new Set(
    submitted.filter(({ kind }) => kind === "cleanUp").map(({ args }) => args.id),
  );
  const keptWhole = submitted.some(({ kind }) => kind === "keepAsTyped");
  for (const { id, kind, args } of submitted) {
    if (parked.has(id) || left.has(id)) continue;
    const taken = log.filter((entry) => entry.id === id && entry.status !== "rejected");
    same(taken.length, 1, `a change is neither logged once nor parked: ${kind} ${id}`);
    // The log leaves a recipe's text to its versions.
    if (kind === "saveRecipe") continue;
    for (const typed of [args.text, args.name, args.note, args.amount].filter(Boolean)) {
      same(String(taken[0].args).includes(String(typed)), true, `the log lacks "${typed}"`);
    }
    if (kind !== "addItem") continue;
    const need = needs.get(String(args.id));
    same(need !== undefined, true, "an added need is gone");
    if (reread.has(args.id)) continue;
    same(need?.text, args.text, "an added text is gone");
    if (edited.has(args.id) || (keptWhole && need?.amount === null)) continue;
    same(need?.amount, String(args.text).split(" ")[0], "an amount");
  }
}

/** @param {Phone} phone @param {Larder} larder */
async function verifyPhone({ tabs, credential }, larder) {
  /** @type {Row[]} */
  const fresh = [];
  for (let page = { cursor: null, more: true, rows: [] }; page.more; fresh.push(...page.rows)) {
    page = (await larder.call("POST", "/api/sync", credential, { cursor: page.cursor })).body;
  }
  const wanted = canonical(fresh);
  for (const { engine: { view: { rows, member } } } of tabs) {
    const held = canonical(COMPARED.flatMap((type) => rows.all(type)));
    same(without(held, wanted), without(wanted, held), "a phone's rows differ");
    for (const store of openStores(rows)) {
      const { body } = await larder.call("GET", `/api/v1/stores/${store.id}/list`, credential);
      const lines = linesOf(rows, store, member);
      same(lines.map(shown), body.lines.map(shown), "a phone's lines differ");
    }
  }
}

/** @param {Row[]} rows */
const canonical = (rows) =>
  new Set(
    rows.filter((row) => row.type !== "total" && !isSpent(row))
      .map((row) => JSON.stringify(row, Object.keys(row).sort())),
  );

/** @param {{id: string, name: string, amount: string | null, note: string | null,
 *   checked: boolean}} line */
const shown = (
  { id, name, amount, note, checked },
) => [id, name, amount ?? "", note ?? "", checked];

/** @param {Set<string>} rows @param {Set<string>} others */
const without = (rows, others) => [...rows].filter((row) => !others.has(row));
