import { h } from "../../ui/dom.js";
import { row } from "../../ui/row.js";
import { stepper } from "../../ui/stepper/stepper.js";
import { pantry as text } from "../../words/pantry.js";
import { capitalised } from "../items/names.js";
import { action } from "../list/line-menu.js";
import { openUse } from "./amount-forms.js";
import { Supply } from "./commands.js";
import { openDetails } from "./details.js";
import { frontOf, stepsIn } from "./lots.js";
import { isDue } from "./shelves.js";
import { isUncounted } from "./unread.js";
import { stockExpiry } from "./wording.js";

/** @import { Session } from "../../session.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Day } from "../plan/days.js" */
/** @import { Stock } from "./stock.js" */

/**
 * @typedef {object} Placing
 * @property {Stock} stock As it last was, if it has run out.
 * @property {boolean} isOut
 * @property {Day} now
 * @property {() => void} onStep Called before the stock changes.
 */

/** @param {Session} session @param {string} key @param {Placing} placing */
export function stockRow(session, key, { stock, isOut, now, onStep }) {
  const name = capitalised(stock.name);
  const supply = () => new Supply(session, stock);
  const steps = isOut ? 0 : stepsIn(stock.batches);
  /** @param {(supply: Supply) => void} run */
  const stepping = (run) => () => {
    onStep();
    run(supply());
  };
  const last = stock.batches[stock.batches.length - 1];
  const guess = stock.isGuess && !isOut && [
    h("span", { class: "guess", "aria-hidden": "true" }, text.row.guessMark),
    h("span", { class: "spoken" }, ` ${text.row.guess}`),
  ];
  return row({
    key,
    title: name,
    note: isOut ? text.row.noneLeft : noteOf(stock, steps, now),
    action: { kind: "details", run: () => openDetails(supply()) },
    control: stepper({
      label: name,
      value: [String(steps), guess],
      less: { label: text.row.less(name), run: isOut ? undefined : stepping((it) => it.less()) },
      more: { label: text.row.more(name), run: stepping((it) => it.more(last)) },
    }),
    menu: { label: text.row.options(name), items: () => menuOf(supply()) },
  });
}

/** It leaves out what the stepper or the heading already says.
 * @param {Stock} stock @param {number} steps @param {Day} now */
function noteOf(stock, steps, now) {
  const isUrgent = isDue(stock, now);
  const places = [...new Set(stock.batches.map(({ place }) => text.places[place]))];
  const expiry = stockExpiry(stock, now);
  const facts = [
    stock.amount !== String(steps) && !stock.name.startsWith(`${stock.amount} `) && stock.amount,
    stock.batches.some(isUncounted) && text.row.uncounted,
    (isUrgent || places.length > 1) && text.within(places),
    frontOf(stock.batches).opened && text.opened,
  ].filter(Boolean).join(" · ");
  if (!expiry) return facts;
  return h(
    "span",
    { class: "stock-note" },
    facts && h("span", { class: "facts" }, facts),
    h(
      "span",
      { class: "expiry" },
      facts && h("span", { class: "dot" }, " · "),
      h("span", { class: isUrgent ? "due" : "" }, expiry),
    ),
  );
}

/** @param {Supply} supply @returns {MenuItem[][]} */
function menuOf(supply) {
  const { confirm, use, list, usedUp, thrownAway } = text.actions;
  const listing = supply.isListed ? [] : [action("list", list, () => supply.list())];
  if (!supply.stock) {
    return [[
      ...listing,
      action("info", text.row.details, () => openDetails(supply)),
    ]];
  }
  return [
    [
      action("tick", confirm, () => supply.confirm()),
      action("scales", use, () => openUse(supply)),
      ...listing,
    ],
    [
      action("pot", usedUp, () => supply.finish("usedUp")),
      { kind: "danger", icon: "bin", label: thrownAway, run: () => supply.finish("thrownAway") },
    ],
  ];
}
