// Where a need belongs in a store, also before the server has read its text.

import { compare, UNCONFIRMED } from "../../sync/replica.js";
import { placeOf } from "./route.js";

/** @import { Item, Need } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Route } from "./route.js" */

/** Needs that nothing places are at or near this position, beyond any that the server gives. */
const END = 1e12;
const LONGEST_SPELLING_IN_WORDS = 12;

/** @param {number} position */
export const isAtEnd = (position) => position >= END;

/** @param {string} text */
const fold = (text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/\s+/g, " ").trim();

/** @param {string} text */
const wordsOf = (text) => fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** @type {WeakMap<ReadonlyMap<string, Item>, Map<string, Item>>} */
const indexes = new WeakMap();

/** @param {ReadonlyMap<string, Item>} items */
function bySpelling(items) {
  let index = indexes.get(items);
  if (!index) {
    // Sorted, so that every phone picks the same of two items that share a spelling.
    const sorted = [...items.values()].sort((a, b) => compare(a.id, b.id));
    index = new Map(
      sorted.flatMap((item) => item.spellings.map((each) => [wordsOf(each).join(" "), item])),
    );
    indexes.set(items, index);
  }
  return index;
}

/** The item with the longest spelling that `text` contains as whole words.
 * @param {Rows} rows @param {string} text */
function itemWithin(rows, text) {
  const index = bySpelling(rows.table("item"));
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

/** A need that is of no known item yet stands for an item of its own, under the need's id.
 * @param {Rows} rows @param {Route[]} routes @param {Need} need
 * @returns {{item: string, category: string | null, position: number}} */
export function locate(rows, routes, need) {
  const known = need.item === null ? itemWithin(rows, need.name) : rows.get("item", need.item);
  const exact = need.item === null && known?.spellings.some((s) => fold(s) === fold(need.name));
  const item = need.item ?? (known && exact ? known.id : need.id);
  const place = placeOf(rows, routes, item) ?? (known && placeOf(rows, routes, known.id));
  return {
    item,
    category: known?.category ?? null,
    position: place?.position ?? END + Math.max(0, need.created - UNCONFIRMED + 1),
  };
}
