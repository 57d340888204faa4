// The household's barcodes, and its consent to looking them up.

import { h } from "../../ui/dom.js";
import { textField } from "../../ui/field.js";
import { openPanel, redrawPanels } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { words } from "../../words.js";
import { barcodes as text } from "../../words/barcodes.js";
import { codeIn, printed } from "./code.js";
import { looksUp, namedCodes } from "./known.js";
import { askForName } from "./naming.js";
import { credit } from "./suggestion.js";

/** @import { Session } from "../../session.js" */
/** @import { Barcode } from "./changes.js" */

const SEARCHED_FROM = 12;
const MOST_SHOWN = 100;

/** As a row of Settings. @param {Session} session */
export const barcodesRow = (session) =>
  row({
    key: "barcodes",
    title: text.title,
    note: text.summary(namedCodes(session.view.rows).length, looksUp(session.view.rows)),
    action: { kind: "action", icon: "barcode", run: () => openBarcodes(session) },
  });

/** @param {Session} session */
function openBarcodes(session) {
  let sought = "";
  /** @param {Event} event */
  const oninput = ({ target }) => {
    sought = /** @type {HTMLInputElement} */ (target).value.trim().toLowerCase();
    redrawPanels();
  };
  const body = () => {
    const all = namedCodes(session.view.rows).sort((a, b) => a.name.localeCompare(b.name));
    const digits = codeIn(sought) ?? sought;
    const found = all.filter(({ id, name }) =>
      name.toLowerCase().includes(sought) || id.includes(digits)
    );
    const rows = found.slice(0, MOST_SHOWN).map((barcode) => barcodeRow(session, barcode));
    const hint = all.length === 0
      ? text.noneYet
      : found.length === 0
      ? text.noMatch
      : found.length > MOST_SHOWN && text.more(found.length - MOST_SHOWN);
    return h(
      "div",
      { class: "barcode-settings" },
      section({ key: "lookup", rows: lookupRow(session) }),
      h("p", { class: "hint" }, text.lookup.what),
      credit(),
      (all.length >= SEARCHED_FROM || sought) &&
        textField(text.search, { name: "search", type: "search", oninput }),
      rows.length > 0 && section({ key: "named", title: text.remembered, rows }),
      hint && h("p", { class: "hint" }, hint),
    );
  };
  openPanel({ title: text.title, height: "full", body });
}

/** @param {Session} session */
function lookupRow(session) {
  const checked = looksUp(session.view.rows);
  const onToggle = () => session.submit([{ kind: "setBarcodeLookup", args: { on: !checked } }]);
  return row({
    key: "lookup",
    title: text.lookup.title,
    note: text.lookup.note,
    action: { kind: "switch", icon: "search", checked, onToggle },
  });
}

/** @param {Session} session @param {Barcode} barcode */
function barcodeRow(session, { id: code, name, amount }) {
  const rename = () => askForName(session, code, words.save);
  const forget = () =>
    session.submitWithUndo({ kind: "forgetBarcode", args: { code } }, text.forgotten(name), {
      kind: "nameBarcode",
      args: { code, name, amount },
    });
  return row({
    key: code,
    title: name,
    note: printed(code),
    detail: amount ?? undefined,
    action: { kind: "action", icon: "barcode", run: rename },
    menu: {
      label: text.options(name),
      items: () => [
        [{ kind: "action", icon: "pencil", label: text.rename, run: rename }],
        [{ kind: "danger", icon: "bin", label: text.forget, run: forget }],
      ],
    },
  });
}
