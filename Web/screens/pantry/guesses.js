// Going through the stock that nobody has confirmed.

import { button } from "../../ui/button.js";
import { h, memo } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { pantry } from "../../words/pantry.js";
import { capitalised } from "../items/names.js";
import { today } from "../plan/days.js";
import { Supply } from "./commands.js";
import { batchIds, frontOf } from "./lots.js";
import { PLACES } from "./rows.js";
import { byName } from "./shelves.js";
import { stockOf } from "./stock.js";
import { pastDay } from "./wording.js";

/** @import { Session } from "../../session.js" */
/** @import { Stock } from "./stock.js" */

const text = pantry.guesses;
const BATCHES_IN_A_CHANGE = 200;

/** Its rows are those of the moment it opens, so that none moves as they are dealt with.
 * @param {Session} session */
export function openGuesses(session) {
  const guesses = [...stockOf(session.view.rows).values()].filter(({ isGuess }) => isGuess)
    .sort(byName).map((was) => ({ was, supply: new Supply(session, was) }));
  const open = () => guesses.flatMap(({ supply: { stock } }) => stock?.isGuess ? stock : []);
  openPanel({
    title: text.title,
    height: "full",
    head() {
      const { length } = open();
      return [
        h("p", { class: "hint" }, text.intro),
        button({ label: length > 0 ? text.all(length) : text.none, look: "filled" }, {
          "aria-disabled": length === 0 && "true",
          onclick: () => confirmAll(session, open()),
        }),
      ];
    },
    body: () =>
      PLACES.map((place) => {
        const rows = guesses.filter(({ was }) => frontOf(was.batches).place === place).map(
          guessRow,
        );
        return rows.length > 0 && section({ key: place, title: pantry.places[place], rows });
      }),
  });
}

/** @param {{was: Stock, supply: Supply}} guess */
function guessRow({ was, supply }) {
  const { stock } = supply;
  const name = capitalised(was.name);
  const { amount, batches } = stock ?? was;
  return memo(was.key, [stock?.isGuess, amount], () => {
    const bought = pantry.bought(pastDay(batches[batches.length - 1].bought, today()));
    const run = () => supply.confirm();
    return row({
      key: was.key,
      title: name,
      note: stock ? [amount, bought].filter(Boolean).join(" · ") : pantry.row.noneLeft,
      action: stock
        ? { kind: "add", added: !stock.isGuess, label: text.confirmed, icon: "question", run }
        : { kind: "none", icon: "close" },
      control: stock && button({ label: text.gone, look: "plain" }, {
        "aria-label": text.goneLabel(name),
        onclick: () => supply.finish("usedUp"),
      }),
    });
  });
}

/** @param {Session} session @param {Stock[]} stocks */
function confirmAll(session, stocks) {
  const ids = stocks.flatMap(({ batches }) => batchIds(batches));
  const groups = [];
  while (ids.length > 0) groups.push(ids.splice(0, BATCHES_IN_A_CHANGE));
  if (groups.length === 0) return;
  return session.submit(groups.map((ids) => ({ kind: "editBatch", args: { ids, day: today() } })));
}
