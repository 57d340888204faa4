// One lot in an item's details.

import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { textField } from "../../ui/field.js";
import { openMenu } from "../../ui/menu.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { pantry } from "../../words/pantry.js";
import { capitalised } from "../items/names.js";
import { action } from "../list/line-menu.js";
import { today } from "../plan/days.js";
import { openCorrection } from "./amount-forms.js";
import { amountText } from "./commands.js";
import { PLACES } from "./rows.js";
import { dateError } from "./typed.js";
import { expiryOf, pastDay } from "./wording.js";

/** @import { IconName } from "../../ui/icons.js" */
/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Supply } from "./commands.js" */
/** @import { Batch, Place } from "./rows.js" */

const { details: text, forms, actions } = pantry;

/** @type {Record<Place, IconName>} */
export const PLACE_ICONS = { fridge: "fridge", freezer: "snowflake", cupboard: "cupboard" };

/** @param {Place | null} chosen @param {(place: Place) => void} choose @returns {MenuItem[]} */
export const placeChoices = (chosen, choose) =>
  PLACES.map((place) => ({
    kind: "choice",
    label: pantry.places[place],
    chosen: place === chosen,
    run: () => choose(place),
  }));

/** @param {Supply} supply @param {Batch[]} lot */
export function lotView(supply, lot) {
  const [first] = lot;
  const { id, place, opened, moved } = first;
  const now = today();
  const title = capitalised(pantry.bought(pastDay(first.bought, now)));
  const isFrozen = place === "freezer";
  /** @param {Place} place */
  const move = (place) => supply.edit(lot, { place });
  /** @param {Event} event */
  const choosePlace = (event) => openMenu(event, text.place, [placeChoices(place, move)]);
  return section({
    key: `lot/${id}`,
    title,
    accessory: button({ label: isFrozen ? text.thaw : text.freeze, look: "plain" }, {
      onclick: () => move(isFrozen ? thawingPlace(supply) : "freezer"),
    }),
    rows: [
      row({
        key: `amount/${id}`,
        title: text.amount,
        detail: amountText(lot),
        action: { kind: "action", icon: "scales", run: () => openCorrection(supply, lot) },
        menu: { label: pantry.row.options(title), items: () => [endings(supply, lot)] },
      }),
      row({
        key: `place/${id}`,
        title: text.place,
        note: moved && (isFrozen ? text.frozen : text.thawed)(pastDay(moved, now)),
        detail: pantry.places[place],
        action: { kind: "action", icon: PLACE_ICONS[place], run: choosePlace },
      }),
      row({
        key: `expiry/${id}`,
        title: text.expiry,
        note: first.basis === "estimate" && text.setDate,
        detail: expiryOf(first, now) ?? pantry.expiry.none,
        action: { kind: "action", icon: "clock", run: () => openDate(supply, lot) },
      }),
      row({
        key: `opened/${id}`,
        title: text.opened,
        note: opened && pastDay(opened, now),
        action: {
          kind: "switch",
          icon: "jar",
          checked: opened !== null,
          onToggle: () => supply.edit(lot, { opened: !opened }),
        },
      }),
    ],
  });
}

/** Bread goes back to the cupboard, and all else to the fridge. @param {Supply} supply */
function thawingPlace({ session: { view: { rows } }, key }) {
  const usual = rows.get("stockRule", key)?.place ?? rows.get("item", key)?.shelfLife?.place;
  return usual === "cupboard" ? usual : "fridge";
}

/** @param {Supply} supply @param {Batch[]} lot @returns {MenuItem[]} */
const endings = (supply, lot) => [
  action("pot", actions.usedUp, () => supply.finish("usedUp", lot)),
  action("bin", actions.thrownAway, () => supply.finish("thrownAway", lot)),
  action("undo", actions.takenBack, () => supply.finish("takenBack", lot)),
];

/** @param {Supply} supply @param {Batch[]} lot */
function openDate(supply, lot) {
  const [{ expires, basis }] = lot;
  /** @param {string} expires */
  const save = async (expires) => await supply.edit(lot, { expires }) ? undefined : words.notSaved;
  /** Larder says what is wrong, in place of the browser's bubble. @param {Event} event */
  const onfocus = ({ target }) =>
    /** @type {HTMLInputElement} */ (target).form?.setAttribute("novalidate", "");
  openSheet({
    title: forms.date(supply.name),
    content: (form) => [
      textField(forms.useBy, { name: "date", type: "date", value: expires ?? "", onfocus }),
      basis === "set"
        ? button({ label: forms.estimateAgain, look: "tinted" }, {
          onclick: () => form.confirm(() => save("")),
        })
        : h("p", { class: "hint" }, text.credit),
    ],
    confirm: { label: words.save, look: "filled" },
    onConfirm: async (typed) => dateError(typed("date"), today()) ?? await save(typed("date")),
  });
}
