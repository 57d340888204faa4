// What was typed in the search box, and which words of a recipe it stands for.

import { fold, hasWordStarting, wordsOf } from "../items/names.js";

/** A folded word that was typed, and what it may be the plural of.
 * @typedef {{word: string, singulars: string[], fitsInside: boolean}} Term */
/** @typedef {{terms: Term[], tags: string[]}} Query */

/** A shorter word would be found inside too many others, as "ice" is in "slice". */
const SHORTEST_INSIDE = 4;
const PLURALS = /** @type {const} */ ([["s", ""], ["es", ""], ["ies", "y"]]);
/** More than anyone types. A pasted page is searched for by its beginning. */
const MOST_TERMS = 12;

/** @param {string} typed @returns {Query} */
export function readQuery(typed) {
  const parts = typed.split(/\s+/);
  const isTag = (/** @type {string} */ part) => part.startsWith("#");
  const words = new Set(wordsOf(parts.filter((part) => !isTag(part)).join(" ")));
  return {
    terms: [...words].slice(0, MOST_TERMS).map(termOf),
    tags: parts.filter(isTag).map((part) => fold(part.slice(1)).replace(/[,;.]+$/, ""))
      .filter(Boolean).slice(0, MOST_TERMS),
  };
}

/** @param {string} word @returns {Term} */
const termOf = (word) => ({
  word,
  singulars: PLURALS.filter(([ending]) => word.length > ending.length + 2 && word.endsWith(ending))
    .map(([ending, singular]) => word.slice(0, -ending.length) + singular),
  // In a script without spaces, a word may start anywhere.
  fitsInside: word.length >= SHORTEST_INSIDE || hasWordStarting(`x${word}`, word),
});

/** Where the term is in a folded word, or -1.
 * @param {string} word @param {Term} term */
export function placeIn(word, term) {
  if (word.startsWith(term.word) || term.singulars.includes(word)) return 0;
  return term.fitsInside ? word.indexOf(term.word) : -1;
}
