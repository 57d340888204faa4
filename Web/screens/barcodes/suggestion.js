// What Open Food Facts says of a code, in the form that names it.

import { button } from "../../ui/button.js";
import { h, render } from "../../ui/dom.js";
import { notice } from "../../ui/notice.js";
import { words } from "../../words.js";
import { barcodes } from "../../words/barcodes.js";
import { call, isRefusal } from "../household/server.js";

/** @import { Session } from "../../session.js" */
/** @import { Outcome } from "../household/server.js" */

/** @typedef {{name: string, brand?: string | null, amount?: string | null}} Found */

const text = barcodes.lookup;

/** Fills in the form around `area`, unless something has been typed there by then.
 * @param {Session} session @param {string} code @param {HTMLElement} area */
export async function suggest(session, code, area) {
  const say = (/** @type {string} */ hint) => render(area, h("p", { class: "hint" }, hint));
  say(text.asking);
  let outcome = await lookUp(code);
  // The switch may still be in the outbox.
  if (isRefusal(outcome, "lookup_off")) outcome = await session.sync().then(() => lookUp(code));
  if (outcome.kind === "unreachable") return say(text.offline);
  if (outcome.kind === "refused") return say(words.problem(outcome.problem));

  const { name, brand, amount } = outcome.body;
  const boxes = [...area.closest("form")?.querySelectorAll("input") ?? []];
  const fill = () =>
    boxes.forEach((box) => box.value = (box.name === "name" ? name : amount) ?? "");
  const isUntouched = boxes.every((box) => box.value === "");
  if (isUntouched) fill();
  render(
    area,
    notice({
      tone: "advice",
      title: [name, brand, amount].filter(Boolean).join(" · "),
      text: text.check,
      actions: !isUntouched && button({ label: text.use, look: "tinted" }, { onclick: fill }),
    }),
    credit(),
  );
}

/** @param {string} code @returns {Promise<Outcome<Found>>} */
const lookUp = (code) => call("POST", `/api/v1/barcodes/${code}/lookup`, { field: "name" });

/** @param {string} label @param {string} href */
const link = (label, href) => h("a", { href, target: "_blank", rel: "noreferrer" }, label);

export const credit = () =>
  h(
    "p",
    { class: "hint barcode-credit" },
    text.credit(
      link(text.source, "https://world.openfoodfacts.org"),
      link(text.licence, "https://opendatacommons.org/licenses/odbl/1-0/"),
    ),
  );
