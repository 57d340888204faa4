import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";
import { listed } from "../../words/grammar.js";
import { plan } from "../../words/plan.js";
import { removeMeal } from "./commands.js";
import { titleOf, unbought } from "./meals.js";

/** @import { Session } from "../../session.js" */
/** @import { Meal } from "./rows.js" */

const text = plan.remove;

/** Removes it at once, unless there is something on the list for it to ask about.
 * @param {Session} session @param {Meal} meal */
export function askToRemove(session, meal) {
  const shown = unbought(session.view.rows, meal);
  if (shown.length === 0) return void removeMeal(session, meal, []);
  // Someone in the shop may tick one while the question is open.
  const stillUnbought = () =>
    unbought(session.view.rows, meal).filter(({ id }) => shown.some((need) => need.id === id));
  openSheet({
    title: text.title(titleOf(meal)),
    content: (form) => [
      h("p", { class: "hint" }, text.stillListed(shown.length)),
      h("p", { dir: "auto" }, listed(shown.map(({ name }) => name))),
      button({ label: text.keep, look: "tinted" }, {
        onclick: () => form.confirm(() => removeMeal(session, meal, [])),
      }),
    ],
    confirm: { label: text.confirm, look: "danger" },
    onConfirm: () => removeMeal(session, meal, stillUnbought()),
  });
}
