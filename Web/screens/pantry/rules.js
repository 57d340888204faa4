// How the household wants one item stocked.

import { limits } from "../../sync/protocol.js";
import { h } from "../../ui/dom.js";
import { lengthError, textField } from "../../ui/field.js";
import { openMenu } from "../../ui/menu.js";
import { row } from "../../ui/row.js";
import { openSheet } from "../../ui/sheet.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { pantry } from "../../words/pantry.js";
import { currentStore } from "../stores/menu.js";
import { amountText } from "./commands.js";
import { PLACE_ICONS, placeChoices } from "./lot-view.js";
import { convert, showQuantity } from "./quantities.js";
import { isBelowMinimum } from "./stock.js";
import { isTracked } from "./stocking.js";
import { readMinimum } from "./typed.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Item } from "../../sync/protocol.js" */
/** @import { Supply } from "./commands.js" */
/** @import { Place, Quantity } from "./rows.js" */

const { rules: text, forms } = pantry;

/** Nothing for a name that the server has not read yet. @param {Supply} supply */
export function ruleRows(supply) {
  const { session, key: id } = supply;
  const { rows } = session.view;
  const item = rows.get("item", id);
  if (!item) return undefined;
  const { minimum = null, place = null } = rows.get("stockRule", id) ?? {};
  /** @param {Place | null} place */
  const keepIn = (place) => session.submit([{ kind: "setStockRule", args: { id, place } }]);
  /** @param {Event} event */
  const choosePlace = (event) =>
    openMenu(event, text.usualPlace, [
      [{ kind: "choice", label: text.automatic, chosen: !place, run: () => keepIn(null) }],
      placeChoices(place, keepIn),
    ]);
  return [
    row({
      key: "minimum",
      title: text.minimum,
      detail: minimum ? showQuantity(minimum) : text.none,
      action: { kind: "action", icon: "repeat", run: () => openMinimum(supply) },
    }),
    row({
      key: "usual",
      title: text.usualPlace,
      detail: place ? pantry.places[place] : text.automatic,
      action: { kind: "action", icon: place ? PLACE_ICONS[place] : "pin", run: choosePlace },
    }),
    trackingRow(session, item, { title: text.tracked, note: text.trackedHint }),
  ];
}

/** @param {Session} session @param {Item} item @param {{title: string, note?: string}} label */
export function trackingRow(session, item, label) {
  const checked = isTracked(session.view.rows, item);
  const args = { id: item.id, tracked: !checked };
  const onToggle = () => session.submit([{ kind: "setStockRule", args }]);
  const key = `tracked/${item.id}`;
  return row({ key, ...label, action: { kind: "switch", icon: "eye", checked, onToggle } });
}

/** @param {Supply} supply */
export function openMinimum(supply) {
  const { minimum } = supply.session.view.rows.get("stockRule", supply.key) ?? {};
  const value = minimum ? showQuantity(minimum) : "";
  openSheet({
    title: forms.minimum(supply.name),
    content: [
      textField(forms.atLeast, { name: "minimum", value }),
      h("p", { class: "hint" }, forms.minimumHint),
    ],
    confirm: { label: words.save, look: "filled" },
    onConfirm: async (typed) =>
      typed("minimum") === value
        ? undefined
        : lengthError(typed("minimum"), limits.nameCharacters) ??
          await setMinimum(supply, typed("minimum")),
  });
}

/** Resolves with what is wrong. @param {Supply} supply @param {string} typed */
async function setMinimum(supply, typed) {
  const read = readMinimum(typed);
  if ("error" in read) return read.error;
  const { session, key: id, batches } = supply;
  const { quantity } = read;
  const sized = batches.filter((batch) => batch.quantity);
  if (quantity?.unit && sized.length > 0 && !sized.some((it) => convert(it.quantity, quantity))) {
    return pantry.errors.otherUnit(amountText(batches));
  }
  const listing = quantity ? refill(supply, quantity) : [];
  if (!await session.submit([...listing, { kind: "setStockRule", args: { id, ...read } }])) {
    return words.notSaved;
  }
  if (listing.length > 0) showToast(pantry.done.low(supply.name));
}

/** Lists an item that is already short, as the server will, so that it shows offline too.
 * @param {Supply} supply @param {Quantity} minimum @returns {Intent[]} */
function refill({ session, key: id, name, stock, isListed }, minimum) {
  const rule = { type: "stockRule", id, minimum };
  const rows = session.view.rows.with([rule]);
  const store = currentStore(rows);
  if (!store || isListed || stock && !isBelowMinimum(rows, stock)) return [];
  return [{ kind: "addItem", args: { id: session.newId(), store: store.id, text: name } }];
}
