// What the editor says of a draft, and of what has happened to its recipe meanwhile.

import { button } from "../../ui/button.js";
import { notice } from "../../ui/notice.js";
import { openPanel } from "../../ui/panel.js";
import { words } from "../../words.js";
import { editorWords } from "../../words/editor.js";
import { authorOf, comparison } from "./comparison.js";

/** @import { Session } from "../../session.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Draft } from "./draft.js" */

/** @param {Draft} draft @param {Child} discard Its button. @param {() => void} redraw */
export function draftNotices(draft, discard, redraw) {
  const text = editorWords.draft;
  const { restoredFrom, isChanged, isStored } = draft;
  const onclick = () => {
    draft.restoredFrom = undefined;
    redraw();
  };
  return [
    restoredFrom !== undefined && isChanged && notice({
      tone: "advice",
      title: text.restored,
      text: text.restoredFrom(restoredFrom),
      actions: [discard, button({ label: words.dismiss, look: "tinted" }, { onclick })],
    }),
    !isStored && notice({ title: text.notKept, text: text.notKeptWhy }),
  ];
}

/** @param {Session} session @param {Draft} draft */
export function meanwhileNotice(session, { id, base }) {
  const text = editorWords.meanwhile;
  const { rows } = session.view;
  const recipe = rows.get("recipe", id);
  if (recipe ? recipe.state === "removed" : base) {
    return notice({ title: text.deleted, text: text.deletedEffect });
  }
  if (!recipe || recipe.revision === base) return;
  const before = rows.get("recipeVersion", base ?? "");
  const show = before && (() => {
    const first = { label: text.before, version: before };
    const body = () => comparison(session, { first, second: { label: text.now, version: recipe } });
    openPanel({ title: text.changes, body });
  });
  return notice({
    title: text.changed(authorOf(session, recipe)),
    text: text.changedEffect,
    actions: show && button({ label: text.show, look: "tinted" }, { onclick: show }),
  });
}
