// The household's items, and which of them a name stands for.

import { compare } from "../../sync/replica.js";
import { fold, keyOf, wordsOf } from "./names.js";

/** @import { Item, Need } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */

const LONGEST_SPELLING_IN_WORDS = 12;

/** Neither merged away nor a corrected typo. @param {Item} item */
export const isInUse = ({ state }) => state !== "merged" && state !== "unused";

/** The item, then each that it was merged into. The last one stands for them all.
 * @param {Rows} rows @param {string} id */
export function lineage(rows, id) {
  /** @type {Item[]} */
  const items = [];
  let item = rows.get("item", id);
  while (item && !items.includes(item)) {
    items.push(item);
    item = rows.get("item", item.mergedInto ?? "");
  }
  return items;
}

/** @param {Rows} rows @param {string} id */
export const survivorOf = (rows, id) => lineage(rows, id).at(-1);

/** @type {WeakMap<ReadonlyMap<string, Item>, Map<string, Item>>} */
const indexes = new WeakMap();

/** The items by the key of each of their spellings.
 * @param {Rows} rows @returns {ReadonlyMap<string, Item>} */
export function bySpelling(rows) {
  const items = rows.table("item");
  let index = indexes.get(items);
  if (!index) {
    // Sorted, so that every phone picks the same of two items that share a spelling.
    const sorted = [...items.values()].sort((a, b) => compare(a.id, b.id));
    index = new Map(sorted.flatMap((item) => item.spellings.map((each) => [keyOf(each), item])));
    indexes.set(items, index);
  }
  return index;
}

/** @type {WeakMap<ReadonlyMap<string, Item>, Set<string | null | undefined>>} */
const mergeTargets = new WeakMap();

/** @param {Rows} rows @param {string} id */
function hasAbsorbedAnother(rows, id) {
  const items = rows.table("item");
  const targets = mergeTargets.get(items) ??
    new Set(rows.all("item").map(({ mergedInto }) => mergedInto));
  mergeTargets.set(items, targets);
  return targets.has(id);
}

/** A need's name, unless that was merged away in favour of its item's.
 * @param {Rows} rows @param {string} name @param {string} item */
export function shownName(rows, name, item) {
  // Asked first, because folding every line's name would be the slowest part of a draw.
  if (!hasAbsorbedAnother(rows, item)) return name;
  const isMergedAway = bySpelling(rows).get(keyOf(name))?.state === "merged";
  return isMergedAway && rows.get("item", item)?.name || name;
}

/** The item with the longest spelling that `text` contains as whole words.
 * @param {Rows} rows @param {string} text */
export function itemWithin(rows, text) {
  const index = bySpelling(rows);
  const words = wordsOf(text);
  let longest = "";
  for (let start = 0; start < words.length; start++) {
    const last = Math.min(words.length, start + LONGEST_SPELLING_IN_WORDS);
    for (let end = start + 1; end <= last; end++) {
      const phrase = words.slice(start, end).join(" ");
      if (phrase.length >= longest.length && index.has(phrase)) longest = phrase;
    }
  }
  return longest ? index.get(longest) : undefined;
}

/** The item that a need `is`. Until the server has read it, it may only be `like` one that its text
 * mentions.
 * @param {Rows} rows @param {Pick<Need, "item" | "name">} need
 * @returns {{is?: Item, like?: Item}} */
export function identify(rows, need) {
  if (need.item !== null) return { is: rows.get("item", need.item) };
  const named = itemWithin(rows, need.name);
  const item = named && survivorOf(rows, named.id);
  return named?.spellings.some((each) => fold(each) === fold(need.name))
    ? { is: item }
    : { like: item };
}
