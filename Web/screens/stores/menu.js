import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { openMenu } from "../../ui/menu.js";
import { Preference } from "../../ui/preference.js";
import { words } from "../../words.js";
import { openRoute } from "../route/sheet.js";
import { openStores } from "./changes.js";
import { openDeleteStore, openEditStore, openNewStore } from "./sheets.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { Rows } from "../../sync/replica.js" */
/** @import { MenuItem } from "../../ui/menu.js" */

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
  /** @type {MenuItem[]} */
  const actions = [
    {
      kind: "action",
      icon: "route",
      label: words.route.menu,
      run: () => openRoute(session, store),
    },
    { kind: "action", icon: "plus", label: add, run: () => openNewStore(session, choose) },
    { kind: "action", icon: "pencil", label: edit, run: () => openEditStore(session, store) },
  ];
  if (stores.length > 1) {
    const run = () => openDeleteStore(session, store);
    actions.push({ kind: "danger", icon: "bin", label: remove, run });
  }
  return [
    stores.map(({ id, name }) => ({
      kind: "choice",
      label: name,
      chosen: id === store.id,
      run: () => choose(id),
    })),
    actions,
  ];
}
