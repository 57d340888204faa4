import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { notice } from "../../ui/notice.js";
import { openPanel } from "../../ui/panel.js";
import { words } from "../../words.js";
import { importing } from "../../words/import.js";
import { saving } from "../editor/saving.js";
import { explain } from "../household/server.js";
import { contentOf, elementsOf } from "../recipes/lines.js";
import { recipeView } from "./recipe-view.js";
import { server } from "./server.js";

/** @import { Session } from "../../session.js" */
/** @import { Outcome } from "../household/server.js" */
/** @import { Recipe } from "../recipes/rows.js" */

const text = importing.layout;

/** @param {string} markdown */
const orderOf = (markdown) => elementsOf(markdown).map(contentOf).join("\n");

/** Shows a recipe with each ingredient above the first step that uses it, and offers to keep that.
 * @param {Session} session @param {Recipe} recipe */
export function openLayout(session, recipe) {
  /** @type {Outcome<{text: string}> | undefined} */
  let outcome;

  /** The new text, if anything has moved. */
  const moved = () =>
    outcome?.kind === "done" && orderOf(outcome.body.text) !== orderOf(recipe.text) &&
    outcome.body.text;

  async function ask() {
    outcome = undefined;
    session.draw();
    outcome = await server.layOut(recipe.text);
    session.draw();
  }

  /** @param {string} laidOut */
  async function use(laidOut) {
    panel.close();
    const changes = await session.submit([saving(recipe.id, laidOut, recipe.revision)]);
    if (changes) session.offerUndo(text.done, saving(recipe.id, recipe.text, changes[0].id));
  }

  function head() {
    const laidOut = moved();
    return laidOut && button({ label: text.use, look: "filled" }, { onclick: () => use(laidOut) });
  }

  function body() {
    if (!outcome) return h("p", { class: "hint", role: "status" }, text.working);
    if (outcome.kind !== "done") {
      const actions = button({ label: importing.preview.retry, look: "tinted" }, { onclick: ask });
      return notice({ text: explain(outcome), actions });
    }
    const laidOut = moved();
    if (!laidOut) return emptyState({ icon: "tick", ...text.same });
    return h("div", { class: "recipe" }, recipeView(laidOut, recipe.photos));
  }

  const panel = openPanel({
    title: text.title,
    closeLabel: words.cancel,
    height: "full",
    head,
    body,
  });
  ask();
}
