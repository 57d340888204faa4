import { h } from "../../ui/dom.js";
import { openMenu } from "../../ui/menu.js";
import { row } from "../../ui/row.js";
import { clearToast, showToast } from "../../ui/toast.js";
import { importing as text } from "../../words/import.js";
import { ICONS } from "../editor/row-menu.js";
import { runAfter, withKind } from "./kinds.js";

/** @import { GuessedLine } from "./server.js" */

/** In the order of the menu. */
const KINDS = /** @type {const} */ (
  ["ingredient", "step", "header", "note", "description", "title", "skip"]
);
const KIND_ICONS = /** @type {const} */ ({
  ...ICONS,
  title: "book",
  description: "info",
  skip: "close",
});

/** Each line with its kind. A tap anywhere on one offers the others.
 * @param {GuessedLine[]} lines @param {(lines: GuessedLine[]) => void} correct */
export function linesView(lines, correct) {
  /** @param {number} index @param {GuessedLine["kind"]} kind */
  function choose(index, kind) {
    if (kind === lines[index].kind) return;
    correct(withKind(lines, kind, index));
    const count = kind === "title" || kind === "header" ? 0 : runAfter(lines, index);
    if (count === 0) return clearToast();
    showToast(text.marked(text.kinds[kind]), {
      label: text.alsoNext(count),
      run: () => correct(withKind(lines, kind, index, count + 1)),
    });
  }

  /** @param {number} index */
  function offer(index) {
    const anchor = document.querySelector(`[data-key="line/${index}"] .details`);
    if (!anchor) return;
    openMenu(anchor, text.kindOf, [KINDS.map((kind) => ({
      kind: "choice",
      label: text.kinds[kind],
      chosen: kind === lines[index].kind,
      run: () => choose(index, kind),
    }))]);
  }

  const rows = lines.map((line, index) =>
    line.text.trim() !== "" && row({
      key: `line/${index}`,
      title: h("span", { "data-kind": line.kind }, line.text),
      detail: text.kinds[line.kind],
      action: { kind: "action", icon: KIND_ICONS[line.kind], run: () => offer(index) },
    })
  );
  return [
    h("p", { class: "hint" }, text.preview.linesHint),
    h("ul", { class: "card guessed" }, rows),
  ];
}
