import { h, memo } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { editorWords } from "../../words/editor.js";
import { readLines, writeLine } from "../recipes/lines.js";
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
  const lines = compareLines(evenlyWritten(sides.first), evenlyWritten(sides.second));
  if (lines.every(({ side }) => side === "both")) return h("p", { class: "hint" }, text.none);
  const shown = folded(lines);
  /** @param {Shown} each */
  const item = (each) => {
    if (each.side === "folded") return h("li", { class: "folded" }, text.same(each.count));
    const { side, line } = each;
    const mark = side !== "both" &&
      [icon(MARKS[side]), h("span", { class: "spoken" }, text.only(sides[side].label))];
    return h("li", { class: side }, mark, lineView(line));
  };
  return h(
    "ul",
    { class: "compared card" },
    shown.slice(0, MOST_SHOWN).map(item),
    shown.length > MOST_SHOWN && h("li", { class: "folded" }, text.more(shown.length - MOST_SHOWN)),
  );
}

/** So that lines differ only in what they say. @param {Side} side */
const evenlyWritten = ({ version }) => readLines(version.text).map(writeLine).join("\n");

/** @param {string} source */
function lineView(source) {
  // Below a title, as any first line would be read as one.
  const { kind, name, amount, preparation, file = "", text: said } = readLines(`#\n${source}`)[1];
  const shown = kind === "ingredient"
    ? [name, amount, preparation].filter(Boolean).join(" · ")
    : kind === "photo"
    ? text.photo(said, file)
    : said;
  return h("span", { "data-kind": kind, dir: "auto" }, shown);
}
