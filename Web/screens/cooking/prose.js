// The text of a note or a step, with its links, tags and timers.

import { h } from "../../ui/dom.js";
import { followInApp } from "../../ui/navigation.js";
import { inlineParts } from "../recipes/lines.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { ReadTimer } from "../recipes/rows.js" */

/** @param {string} tag With its `#`. */
const addressOfTag = (tag) => `/recipes?${new URLSearchParams({ q: tag })}`;

/** @param {string} source
 * @param {(plain: string) => Child} enrich Given each stretch that is no link, in order.
 * @param {(tag: string) => Child} drawTag */
export const prose = (source, enrich = (plain) => plain, drawTag = enrich) =>
  inlineParts(source).map(({ kind, text, href }) => {
    switch (kind) {
      case "link":
        return h("a", { href, target: "_blank", rel: "noopener noreferrer" }, text);
      case "tag":
        return drawTag(text);
      case "strong":
      case "em":
        return h(kind, {}, enrich(text));
      case "text":
        return enrich(text);
    }
  });

/** Only a note's tags file the recipe, so only they lead to the book.
 * @param {string} source */
export const noteProse = (source) =>
  prose(
    source,
    undefined,
    (tag) => h("a", { class: "tag", href: addressOfTag(tag), onclick: followInApp }, tag),
  );

/** @param {string} source */
export const plainText = (source) => inlineParts(source).map(({ text }) => text).join("");

/** Each timer takes the place of its words. One whose words emphasis or a link cuts in two follows
 * the text.
 * @param {string} source @param {ReadTimer[]} timers In the order of the text.
 * @param {(timer: ReadTimer, index: number) => Child} draw
 * @param {(plain: string) => string} reword For the text between them. */
export function proseWithTimers(source, timers, draw, reword) {
  const waiting = new Map(timers.entries());
  const parts = prose(source, (plain) => {
    /** @type {Child[]} */
    const pieces = [];
    let from = 0;
    for (const [index, timer] of waiting) {
      const at = indexOfWords(plain, timer.text, from);
      if (at < 0) continue;
      pieces.push(reword(plain.slice(from, at)), draw(timer, index));
      from = at + timer.text.length;
      waiting.delete(index);
    }
    return [...pieces, reword(plain.slice(from))];
  });
  return [parts, [...waiting].map(([index, timer]) => [" ", draw(timer, index)])];
}

/** "5 min" is not in "15 min". @param {string} text @param {string} words @param {number} from */
function indexOfWords(text, words, from) {
  let at = text.indexOf(words, from);
  while (at > 0 && /\d/.test(text[at - 1])) at = text.indexOf(words, at + 1);
  return at;
}
