// The line under a recipe's title: what it is about, or why a search found it.

import { h } from "../../ui/dom.js";
import { book as text } from "../../words/book.js";
import { keyOf } from "../items/names.js";
import { inlineParts } from "../recipes/lines.js";
import { readingOf } from "../recipes/reading.js";
import { placeIn } from "./terms.js";

/** @import { Line } from "../recipes/lines.js" */
/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Term } from "./terms.js" */

/** @typedef {{start: number, end: number, term: Term}} Hit */

const WORD = /[\p{L}\p{N}\p{M}'’]+/gu;
/** Two lines on a phone. */
const LENGTH = 60;
/** Of the text before a hit. */
const LEAD = 20;
const MOST_REMEMBERED = 20_000;

/** Folding is slow, and recipes use the same words. @type {Map<string, string>} */
const keys = new Map();

/** @param {string} word */
function keyFor(word) {
  if (keys.size > MOST_REMEMBERED) keys.clear();
  const key = keys.get(word) ?? keyOf(word);
  keys.set(word, key);
  return key;
}

/** Where the terms are in a text, in order. One word may be several terms' hit.
 * @param {string} source @param {Term[]} terms @returns {Hit[]} */
export function hitsIn(source, terms) {
  if (terms.length === 0) return [];
  return [...source.matchAll(WORD)].flatMap(({ 0: word, index }) => {
    const key = keyFor(word);
    return terms.flatMap((term) => {
      const place = placeIn(key, term);
      if (place < 0) return [];
      // Where folding changes the length, letters cannot be told apart, so the word is marked whole.
      if (key.length !== word.length) return { start: index, end: index + word.length, term };
      const end = Math.min(place + term.word.length, word.length);
      return { start: index + place, end: index + end, term };
    });
  }).sort((a, b) => a.start - b.start);
}

/** The text, with the terms marked in it. @param {string} source @param {Term[]} terms */
export function marked(source, terms) {
  let done = 0;
  const parts = hitsIn(source, terms).map(({ start, end }) => {
    if (end <= done) return undefined;
    const before = source.slice(done, start);
    const hit = source.slice(Math.max(start, done), end);
    done = end;
    return [before, h("mark", {}, hit)];
  });
  return [parts, source.slice(done)];
}

/** The ingredients, or else the passage, with the terms that the title lacks. Empty if it has all.
 * @param {string} title @param {Line[]} lines @param {Term[]} terms */
export function reasonFor(title, lines, terms) {
  let open = terms;
  /** @param {string} source */
  const explain = (source) => {
    const hits = hitsIn(source, open);
    open = open.filter((term) => !hits.some((hit) => hit.term === term));
    return hits.at(0);
  };
  explain(title);
  const reasons = [];
  for (const line of lines) {
    if (line.name && explain(line.name)) reasons.push(shortened(plain(line)));
  }
  for (const line of lines) {
    if (open.length === 0) break;
    const source = plain(line);
    const hit = explain(source);
    if (hit) reasons.push(around(source, hit));
  }
  return reasons.slice(0, 3).join(" · ");
}

/** The element after the title if it is prose, or else the time and tags, or else the ingredients.
 * @param {Recipe} recipe @param {Line[]} lines */
export function summaryOf(recipe, lines) {
  const next = lines.find(({ kind }) => !["title", "blank", "photo"].includes(kind));
  const prose = next && ["note", "step"].includes(next.kind) ? withoutLastTags(next.text) : "";
  const { minutes, tags } = readingOf(recipe);
  const facts = [minutes && text.duration(minutes), tags.map(text.tag).join(" ")];
  return shortened(
    prose || facts.filter(Boolean).join(" · ") ||
      lines.flatMap(({ name }) => name || []).join(", "),
  );
}

/** @param {string} source @param {number} [length] */
export function shortened(source, length = LENGTH) {
  if (source.length <= length) return source;
  const space = source.lastIndexOf(" ", length);
  const kept = source.slice(0, space > length / 2 ? space : length);
  return `${kept.replace(/[\s,;:.·\p{Surrogate}]+$/u, "")}…`;
}

/** A line or two of the text, with the hit in them.
 * @param {string} source @param {Pick<Hit, "start" | "end">} hit */
export function around(source, { start, end }) {
  if (end <= LENGTH / 2 + LEAD || start <= LEAD) return shortened(source, Math.max(LENGTH, end));
  const space = source.indexOf(" ", start - LEAD);
  const from = space >= 0 && space < start ? space + 1 : start;
  return `…${shortened(source.slice(from), Math.max(LENGTH, end - from))}`;
}

/** @param {Line} line */
const plain = (line) =>
  line.kind === "ingredient"
    ? [line.name, line.amount, line.preparation].filter(Boolean).join(", ")
    : inlineParts(line.text).map((part) => part.text).join("");

/** Tags that close a note only file it, but one in a sentence is also a word.
 * @param {string} source */
function withoutLastTags(source) {
  const parts = inlineParts(source);
  const last = parts.findLastIndex(({ kind, text }) => kind !== "tag" && /[^\s,.]/.test(text));
  return parts.slice(0, last + 1).map((part) => part.text).join("").trim();
}
