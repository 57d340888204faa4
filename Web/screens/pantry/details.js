import { h } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { pantry } from "../../words/pantry.js";
import { today } from "../plan/days.js";
import { openUse } from "./amount-forms.js";
import { amountText } from "./commands.js";
import { lotView } from "./lot-view.js";
import { lotsOf } from "./lots.js";
import { ruleRows } from "./rules.js";
import { pastDay } from "./wording.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { Supply } from "./commands.js" */

const { details: text, actions } = pantry;

/** All about one item. It stays open when that runs out, so that its rules can still be set.
 * @param {Supply} supply */
export function openDetails(supply) {
  openPanel({
    title: supply.name,
    height: "full",
    body() {
      const { stock, batches } = supply;
      const rules = ruleRows(supply);
      return [
        h("p", { class: "hint" }, stock ? pantry.forms.inStock(amountText(batches)) : text.out),
        section({ key: "commands", rows: commandRows(supply) }),
        lotsOf(batches).map((lot) => lotView(supply, lot)),
        rules && section({ key: "rules", title: text.always, rows: rules }),
        !rules && h("p", { class: "hint footnote" }, text.unread),
        stock && h("p", { class: "hint footnote" }, text.credit),
      ];
    },
  });
}

/** @param {Supply} supply */
function commandRows(supply) {
  const { stock, isListed } = supply;
  if (!stock) {
    return row({
      key: "list",
      title: isListed ? text.listed : actions.listAgain,
      action: { kind: "add", added: isListed, label: text.listed, run: () => supply.list() },
    });
  }
  /** @param {IconName} icon @param {string} title @param {() => void} run @param {string} [note] */
  const command = (icon, title, run, note) =>
    row({ key: title, title, note, action: { kind: "action", icon, run } });
  return [
    command("tick", actions.confirm, () => supply.confirm(), standing(supply)),
    command("scales", actions.use, () => openUse(supply)),
    command("pot", actions.usedUp, () => supply.finish("usedUp")),
    command("bin", actions.thrownAway, () => supply.finish("thrownAway")),
  ];
}

/** @param {Supply} supply */
function standing({ batches }) {
  const day = batches.flatMap(({ confirmed }) => confirmed ?? []).sort().at(-1);
  return day ? text.confirmed(pastDay(day, today())) : text.guess;
}
