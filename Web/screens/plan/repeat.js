import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { plan } from "../../words/plan.js";
import { shortened } from "../book/excerpt.js";
import { perform } from "./commands.js";
import { copiesFor } from "./copies.js";
import { mealsByDay } from "./meals.js";
import { Week } from "./week.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { Meal } from "./rows.js" */

const text = plan.repeat;
const LONGEST_NOTE = 140;

/** Those with meals, the latest first. @param {Rows} rows @param {Week} before */
function pastWeeks(rows, before) {
  /** @type {{week: Week, meals: Meal[]}[]} */
  const weeks = [];
  for (const [day, meals] of mealsByDay(rows)) {
    if (day >= before.start) break;
    if (!weeks[0]?.week.has(day)) weeks.unshift({ week: new Week(day), meals: [] });
    weeks[0].meals.push(...meals);
  }
  return weeks;
}

/** @param {Session} session @param {Week} source @param {Week} target */
function repeat(session, source, target) {
  const copies = copiesFor(session.view.rows, source, target, () => session.newId());
  if (copies.length === 0) return showToast(text.nothingNew);
  /** The server remembers a copy that was removed, and the edit is what brings that back.
   * @type {Intent[]} */
  const intents = copies.flatMap((args) => [{ kind: "addMeal", args }, { kind: "editMeal", args }]);
  /** @type {Intent[]} */
  const undo = copies.map(({ id }) => ({ kind: "removeMeal", args: { id } }));
  perform(session, intents, text.done(copies.length), undo);
}

/** @param {Session} session @param {Week} target */
export function openRepeat(session, target) {
  /** @param {{week: Week, meals: Meal[]}} past */
  const weekRow = ({ week, meals }) =>
    row({
      key: week.start,
      title: week.range,
      note: shortened([...new Set(meals.map(({ title }) => title))].join(", "), LONGEST_NOTE),
      detail: text.meals(meals.length),
      action: {
        kind: "action",
        icon: "repeat",
        run() {
          panel.close();
          repeat(session, week, target);
        },
      },
    });
  const panel = openPanel({
    title: text.title,
    closeLabel: words.cancel,
    body() {
      const weeks = pastWeeks(session.view.rows, target);
      if (weeks.length === 0) {
        return emptyState({ icon: "calendar", title: text.none, text: text.noneHint });
      }
      return [
        h("p", { class: "hint" }, text.into(target.range)),
        section({ key: "weeks", rows: weeks.map(weekRow) }),
      ];
    },
  });
}
