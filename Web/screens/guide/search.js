import { around, hitsIn } from "../book/excerpt.js";
import { chaptersOf, childrenOf } from "./text.js";

/** @import { Term } from "../book/terms.js" */
/** @import { Chapter, Guide, GuideNode, Section } from "./text.js" */

/** @typedef {{chapter: Chapter, section: Section, excerpt: string}} Found */

const BLOCKS = new Set(["p", "pre"]);

/** A table's row reads as a sentence, so that an excerpt does not run into the next.
 * @param {GuideNode} node @returns {string} */
function wordsIn(node) {
  if (typeof node === "string") return node;
  if (node[0] === "thead") return "";
  const words = childrenOf(node).map(wordsIn);
  if (node[0] === "tr") return `${words.join(": ")}. `;
  return words.join("") + (BLOCKS.has(node[0]) ? " " : "");
}

/** The sections that have every term, in their own words or their chapter's title. Those that are
 * headed by the terms come first, and then those that use them most.
 * @param {Guide} guide @param {Term[]} terms @returns {Found[]} */
export function search(guide, terms) {
  const found = chaptersOf(guide).flatMap((chapter) =>
    chapter.sections.flatMap((section) => {
      const words = section.body.map(wordsIn).join("").trim();
      const [inChapter, inHeading, inBody] = [chapter.title, section.title ?? chapter.title, words]
        .map((source) => hitsIn(source, terms));
      const met = new Set([...inChapter, ...inHeading, ...inBody].map(({ term }) => term));
      if (met.size < terms.length) return [];
      const excerpt = around(words, inBody[0] ?? { start: 0, end: 0 });
      const headed = 2 * inHeading.length + inChapter.length;
      return { chapter, section, excerpt, headed, uses: inBody.length };
    })
  );
  return found.sort((a, b) => b.headed - a.headed || b.uses - a.uses);
}
