import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { openMenu } from "../../ui/menu.js";
import { Preference } from "../../ui/preference.js";
import { words } from "../../words.js";
import { openStores } from "./changes.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { MenuItem } from "../../ui/menu.js" */

const nearest = () => import("./nearest.js");
const route = () => import("../route/sheet.js");
const sheets = () => import("./sheets.js");

const chosen = new Preference("store", "");

/** The store that this device chose, or the first while that one is deleted.
 * @param {Rows} rows @returns {Store | undefined} */
export function currentStore(rows) {
  const stores = openStores(rows);
  return stores.find(({ id }) => id === chosen.value) ?? stores[0];
}

/** Makes it this device's store, from the next draw. @param {string} id */
export function chooseStore(id) {
  chosen.value = id;
}

/** The store's name as a title that opens the menu of stores.
 * @param {Session} session @param {Store} store */
export function storeTitle(session, store) {
  /** @param {Event} event */
  const onclick = (event) => openMenu(event, words.stores.menu, menuItems(session, store));
  return h(
    "h1",
    {},
    h(
      "button",
      { type: "button", "aria-haspopup": "menu", onclick },
      h("span", { dir: "auto" }, store.name),
      icon("chevron"),
    ),
  );
}

/** @param {Session} session @param {Store} store @returns {MenuItem[][]} */
function menuItems(session, store) {
  const stores = openStores(session.view.rows);
  /** @param {string} id */
  const choose = (id) => {
    chooseStore(id);
    session.draw();
  };
  const { add, edit, remove } = words.stores;
  const { find, place, forget } = words.nearest;
  /** @type {MenuItem[]} */
  const choices = stores.map(({ id, name }) => ({
    kind: "choice",
    label: name,
    chosen: id === store.id,
    run: () => choose(id),
  }));
  return [
    [
      ...choices,
      action("location", find, async () => (await nearest()).chooseNearest(session, store, choose)),
    ],
    [
      action("route", words.route.menu, async () => (await route()).openRoute(session, store)),
      store.location
        ? action("pin", forget, async () => (await nearest()).forgetLocation(session, store))
        : action("pin", place, async () => (await nearest()).placeHere(session, store)),
      action("pencil", edit, async () => (await sheets()).openEditStore(session, store)),
      action("plus", add, async () => (await sheets()).openNewStore(session, choose)),
    ],
    stores.length < 2 ? [] : [{
      kind: "danger",
      icon: "bin",
      label: remove,
      run: async () => (await sheets()).openDeleteStore(session, store),
    }],
  ];
}

/** @param {IconName} icon @param {string} label @param {() => void} run @returns {MenuItem} */
const action = (icon, label, run) => ({ kind: "action", icon, label, run });
