import { goTo } from "../../ui/navigation.js";
import { words } from "../../words.js";
import { openStores } from "../stores/changes.js";
import { currentStore } from "../stores/menu.js";
import { addressOf, shownLinks } from "./screens.js";

/** @import { Session } from "../../session.js" */

const text = words.shell;

/** Those that work on every screen. @param {Session} session */
export const appShortcuts = (session) => [
  { key: "l", label: text.list, run: () => goTo("/") },
  { key: "]", label: text.nextStore, run: () => stepStore(session, 1) },
  { key: "[", label: text.previousStore, run: () => stepStore(session, -1) },
  ...shownLinks().map(({ key, title, path }) => ({ key, label: title, run: () => goTo(path) })),
];

/** @param {Session} session @param {1 | -1} step */
function stepStore({ view: { rows } }, step) {
  const stores = openStores(rows);
  const index = stores.findIndex(({ id }) => id === currentStore(rows)?.id);
  const store = stores.at((index + step) % stores.length);
  if (store) goTo(addressOf(store));
}
