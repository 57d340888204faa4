// Where two edits clash, the server keeps the later one as a recipe of its own: a rival.

import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { leaveFor } from "../../ui/navigation.js";
import { notice } from "../../ui/notice.js";
import { openPanel } from "../../ui/panel.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { editorWords } from "../../words/editor.js";
import { comparison } from "./comparison.js";
import { recipeAddress, saving } from "./saving.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Recipe } from "../recipes/rows.js" */

/** @typedef {{first: Recipe, second: Recipe}} Pair */

const text = editorWords.rival;

/** Says that a recipe is or has a rival, and offers to compare the two.
 * @param {Session} session @param {Recipe} recipe */
export function rivalNotice(session, recipe) {
  const rivals = session.view.rows.all("recipe").filter(({ rivalOf }) => rivalOf === recipe.id);
  const rival = [recipe, ...rivals].find(({ id }) => pairOf(session, id));
  if (!rival) return null;
  const onclick = () => openComparison(session, rival.id);
  const actions = button({ label: text.compare, look: "tinted" }, { onclick });
  return notice({ key: "rival", title: text.title, text: text.text, actions });
}

/** A rival and its original, unless one of them has gone.
 * @param {Session} session @param {string} rival @returns {Pair | undefined} */
function pairOf({ view: { rows } }, rival) {
  const second = rows.get("recipe", rival);
  const first = rows.get("recipe", second?.rivalOf ?? "");
  if (first?.state === "kept" && second?.state === "kept") return { first, second };
}

/** @param {Session} session @param {string} rival */
function openComparison(session, rival) {
  function head() {
    const pair = pairOf(session, rival);
    /** @param {string} label @param {typeof keepBoth} keep */
    const choice = (label, keep) =>
      pair && button({ label, look: "tinted" }, {
        onclick() {
          panel.close();
          keep(session, pair);
        },
      });
    return h(
      "div",
      { class: "actions keeping" },
      choice(text.keepFirst, keepFirst),
      choice(text.keepSecond, keepSecond),
      choice(text.keepBoth, keepBoth),
    );
  }

  function body() {
    const pair = pairOf(session, rival);
    if (!pair) return emptyState({ icon: "merge", title: text.settledTitle, text: text.settled });
    return comparison(session, {
      first: { label: text.first, version: pair.first },
      second: { label: text.second, version: pair.second },
    });
  }

  const closeLabel = words.cancel;
  const panel = openPanel({ title: text.sheet, closeLabel, height: "full", head, body });
}

/** @param {Session} session @param {Pair} pair */
async function keepFirst(session, pair) {
  if (await session.submit([removing(pair.second)])) wentOn(session, pair, text.keptFirst, []);
}

/** The original takes its rival's text, and so keeps its versions, its star and its place on lists.
 * @param {Session} session @param {Pair} pair */
async function keepSecond(session, pair) {
  const { first, second } = pair;
  const changes = await session.submit([
    saving(first.id, second.text, first.revision),
    removing(second),
  ]);
  if (!changes) return;
  wentOn(session, pair, text.keptSecond, [saving(first.id, first.text, changes[0].id)]);
}

/** @param {Session} session @param {Pair} pair */
async function keepBoth(session, { second: { id } }) {
  if (await session.submit([{ kind: "settleRecipe", args: { id } }])) showToast(text.keptBoth);
}

/** @param {Recipe} recipe @returns {Intent} */
const removing = ({ id, revision }) => ({ kind: "removeRecipe", args: { id, seen: revision } });

/** Leaves the removed rival's screen for the original's, and offers to bring the rival back.
 * @param {Session} session @param {Pair} pair @param {string} message @param {Intent[]} undo */
function wentOn(session, { first, second: { id } }, message, undo) {
  if (location.pathname + location.search === recipeAddress(id)) leaveFor(recipeAddress(first.id));
  const run = () => session.submit([...undo, { kind: "restoreRecipe", args: { id } }]);
  showToast(message, { label: words.undo, run });
}
