import { h, memo } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { editorWords } from "../../words/editor.js";
import { compareLines, folded } from "./difference.js";

/** @import { Session } from "../../session.js" */
/** @import { Shown } from "./difference.js" */

/** @typedef {{text: string, author: string | null, at: number, reading?: unknown,
 *   readText?: string}} Version */
/** @typedef {{label: string, version: Version}} Side */

const text = editorWords.comparison;
const MOST_SHOWN = 2000;
const MARKS = /** @type {const} */ ({ first: "minus", second: "plus" });

/** @param {Session} session @param {Version} version */
export function authorOf({ view: { rows, member } }, version) {
  const { author } = version;
  // A save that is still in the outbox has no author yet, and was made here.
  if (version.reading === null || version.readText !== undefined) return editorWords.you;
  if (author === null) return editorWords.folder;
  if (author === member) return editorWords.you;
  return rows.get("member", author)?.name ?? editorWords.someone;
}

/** Two versions of a recipe as one, with the lines marked that only one of them has.
 * @param {Session} session @param {Record<"first" | "second", Side>} sides */
export function comparison(session, sides) {
  const texts = [sides.first.version.text, sides.second.version.text];
  /** @param {"first" | "second"} side */
  const legend = (side) => {
    const { label, version } = sides[side];
    const saved = editorWords.saved(authorOf(session, version), version.at);
    const name = h("span", {}, h("strong", {}, label), h("small", {}, saved));
    return h("li", { class: side }, icon(MARKS[side]), name);
  };
  return [
    h("ul", { class: "compared legend" }, legend("first"), legend("second")),
    memo("comparison", texts, () => differences(sides)),
  ];
}

/** @param {Record<"first" | "second", Side>} sides */
function differences(sides) {
  const lines = compareLines(sides.first.version.text, sides.second.version.text);
  if (lines.every(({ side }) => side === "both")) return h("p", { class: "hint" }, text.none);
  const shown = folded(lines);
  /** @param {Shown} each */
  const item = (each) => {
    if (each.side === "folded") return h("li", { class: "folded" }, text.same(each.count));
    const { side, line } = each;
    const mark = side !== "both" &&
      [icon(MARKS[side]), h("span", { class: "spoken" }, text.only(sides[side].label))];
    return h("li", { class: side }, mark, h("span", { dir: "auto" }, line));
  };
  return h(
    "ul",
    { class: "compared card" },
    shown.slice(0, MOST_SHOWN).map(item),
    shown.length > MOST_SHOWN && h("li", { class: "folded" }, text.more(shown.length - MOST_SHOWN)),
  );
}
