import { wordsOf } from "../items/names.js";
import { placeIn } from "./terms.js";

/** @import { Term } from "./terms.js" */

/** What lies between ASCII's spaces and punctuation. `wordsOf` knows every script, but takes many
 * times as long, so it sees each spelling only once. */
const SPELLING = /[\w'\x80-\uffff]+/g;

/** The recipes that each word is in, by their numbers. */
export class Concordance {
  /** @type {Map<string, number[]>} */
  #byWord = new Map();
  /** Each between spaces. One long string is searched far faster than many short ones. */
  #allWords = " ";
  /** The lists of the words that a spelling folds to. @type {Map<string, number[][]>} */
  #bySpelling = new Map();

  /** @param {number} number @param {string} text */
  add(number, text) {
    for (const spelling of text.match(SPELLING) ?? []) {
      for (const list of this.#bySpelling.get(spelling) ?? this.#learn(spelling)) {
        if (list[list.length - 1] !== number) list.push(number);
      }
    }
  }

  /** Lowers the rank of each recipe that has the term: to `rank` where it starts a word, and to the
   * next where it is inside one.
   * @param {Term} term @param {number} rank @param {Uint8Array} ranks By number. */
  rank(term, rank, ranks) {
    const pieces = [term.fitsInside ? term.word : ` ${term.word}`];
    for (const singular of term.singulars) pieces.push(` ${singular} `);
    for (const word of pieces.flatMap((piece) => this.#wordsWith(piece))) {
      const found = placeIn(word, term) === 0 ? rank : rank + 1;
      for (const number of this.#byWord.get(word) ?? []) {
        if (found < ranks[number]) ranks[number] = found;
      }
    }
  }

  /** @param {string} piece A space in it stands for an end of the word. */
  #wordsWith(piece) {
    const all = this.#allWords;
    const words = [];
    for (let at = all.indexOf(piece); at >= 0;) {
      const end = all.indexOf(" ", at + 1);
      words.push(all.slice(all.lastIndexOf(" ", at) + 1, end));
      at = all.indexOf(piece, end);
    }
    return words;
  }

  /** @param {string} spelling */
  #learn(spelling) {
    const lists = wordsOf(spelling).map((word) => {
      const list = this.#byWord.get(word) ?? [];
      if (!this.#byWord.has(word)) this.#allWords += `${word} `;
      this.#byWord.set(word, list);
      return list;
    });
    this.#bySpelling.set(spelling, lists);
    return lists;
  }
}
