import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { showToast } from "../../ui/toast.js";
import { book } from "../../words/book.js";
import { readLines } from "../recipes/lines.js";
import { summaryOf } from "./excerpt.js";
import { shownTitle } from "./row.js";

/** @import { Session } from "../../session.js" */
/** @import { Recipe } from "../recipes/rows.js" */

const text = book.deleted;
const AT_A_TIME = 50;

/** @param {Session} session */
export function openDeleted(session) {
  let count = AT_A_TIME;
  const showMore = () => {
    count += AT_A_TIME;
    session.draw();
  };
  const body = () => {
    const deleted = session.view.rows.all("recipe").filter(({ state }) => state === "removed")
      .sort((a, b) => b.at - a.at);
    if (deleted.length === 0) return emptyState({ icon: "bin", ...text.empty });
    const rows = deleted.slice(0, count).map((recipe) => deletedRow(session, recipe));
    const more = deleted.length > count &&
      row({
        key: "/more",
        title: text.more,
        action: { kind: "action", icon: "down", run: showMore },
      });
    return section({ key: "deleted", rows: [rows, more] });
  };
  openPanel({ title: text.title, height: "full", body });
}

/** @param {Session} session @param {Recipe} recipe */
function deletedRow(session, recipe) {
  const title = shownTitle(recipe);
  const run = () => bringBack(session, recipe);
  return row({
    key: recipe.id,
    title,
    note: summaryOf(recipe, readLines(recipe.text)),
    action: { kind: "action", icon: "eye", run: () => openPreview(session, recipe) },
    menu: {
      label: book.optionsFor(title),
      items: () => [[{ kind: "action", icon: "undo", label: text.bringBack, run }]],
    },
  });
}

/** @param {Session} session @param {Recipe} recipe */
function openPreview(session, recipe) {
  const onclick = () => {
    panel.close();
    bringBack(session, recipe);
  };
  const panel = openPanel({
    title: shownTitle(recipe),
    height: "full",
    head: () => button({ label: text.bringBack, look: "filled", icon: "undo" }, { onclick }),
    body: () => h("p", { class: "deleted-text", dir: "auto" }, recipe.text),
  });
}

/** @param {Session} session @param {Recipe} recipe */
async function bringBack(session, recipe) {
  const stored = await session.submit([{ kind: "restoreRecipe", args: { id: recipe.id } }]);
  if (stored) showToast(text.isBack(shownTitle(recipe)));
}
