import { selectField } from "../../ui/field.js";
import { h } from "../../ui/dom.js";
import { row } from "../../ui/row.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { currencies } from "./currencies.js";
import { currencyOf } from "./money.js";

/** @import { Session } from "../../session.js" */

const text = words.prices.currency;
const names = new Intl.DisplayNames([], { type: "currency" });

/** The household's currency, as a row of Settings.
 * @param {Session} session */
export function currencyRow(session) {
  const { rows } = session.view;
  return row({
    key: "currency",
    title: text.title,
    note: names.of(currencyOf(rows)),
    detail: currencyOf(rows),
    action: { kind: "action", icon: "coins", run: () => openCurrencies(session) },
  });
}

/** @param {Session} session */
function openCurrencies(session) {
  const current = currencyOf(session.view.rows);
  const options = [...new Set([current, ...currencies])]
    .map((code) => ({ value: code, label: text.option(names.of(code) ?? code, code) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  openSheet({
    title: text.title,
    content: [
      selectField(text.label, { name: "currency", value: current, options }),
      h("p", { class: "hint" }, text.hint),
    ],
    confirm: { label: words.save, look: "filled" },
    async onConfirm(value) {
      const args = { currency: value("currency") };
      return await session.submit([{ kind: "setCurrency", args }]) ? undefined : words.notSaved;
    },
  });
}
