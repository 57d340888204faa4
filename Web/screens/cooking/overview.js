import { openPanel } from "../../ui/panel.js";
import { section } from "../../ui/section.js";
import { h } from "../../ui/dom.js";
import { cooking as text } from "../../words/cooking.js";
import { ingredientRow } from "./ingredient.js";
import { byItem } from "./outline.js";

/** @import { Group } from "./outline.js" */
/** @import { Progress } from "./progress.js" */

/** Every ingredient once, with all that the recipe takes of it.
 * @param {Progress} opened */
export function openOverview(opened) {
  openPanel({
    title: text.overview.title,
    height: "full",
    body() {
      const progress = opened.latest;
      const groups = byItem(progress.session.view.rows, progress.outline.ingredients);
      return h(
        "div",
        { class: "amounts" },
        h("p", { class: "summary" }, progress.measures.summary),
        section({ key: "all", rows: groups.map((group) => groupRow(progress, group)) }),
      );
    },
  });
}

/** @param {Progress} progress @param {Group} group */
function groupRow(progress, { key, name, lines }) {
  const { measures } = progress;
  const done = lines.filter(progress.isDone).length;
  const amount = measures.totalOf(lines);
  const parts = lines.map((line) => measures.amountOf(line)).filter(Boolean).join(" + ");
  const preparations = new Set(lines.map(({ preparation }) => preparation));
  return ingredientRow({
    key,
    name,
    amount,
    note: [
      parts !== amount && parts,
      ...preparations,
      done > 0 && done < lines.length && text.overview.partly(done, lines.length),
    ].filter(Boolean).join(" · "),
    checked: done === lines.length,
    onToggle: () => progress.toggle(lines),
  });
}
