// The table of screens. A new one is an entry here, and its path among the pages in Release.swift.

import { words } from "../../words.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { IconName } from "../../ui/icons.js" */

/** It renders a header, a main and a dock into its root, and sets the document's title.
 * @typedef {{draw: (store: Store) => void, leave?: () => void}} Screen */

/**
 * @typedef {object} Entry
 * @property {string} path
 * @property {() => Promise<new (session: Session, root: HTMLElement) => Screen>} load
 * @property {{title: string, icon: IconName, key: string}} [link] Puts it in the sidebar and the
 *   list's menu, and gives it a shortcut.
 * @property {"full"} [width] Leaves no room for the sidebar.
 */

/** All but the list, which is at `/` and comes with the first load. @type {Entry[]} */
export const screens = [
  {
    path: "/glance",
    load: async () => (await import("../glance/screen.js")).GlanceScreen,
    link: { title: words.glance.title, icon: "glance", key: "g" },
    width: "full",
  },
  {
    path: "/household",
    load: async () => (await import("../household/screen.js")).HouseholdScreen,
    link: { title: words.household.title, icon: "house", key: "h" },
  },
  {
    path: "/settings",
    load: async () => (await import("../settings/screen.js")).SettingsScreen,
    link: { title: words.settings.title, icon: "gear", key: "," },
  },
  { path: "/add", load: async () => (await import("../sharing/screen.js")).AddScreen },
];

export const links = screens.flatMap(({ path, link }) => link ? { path, ...link } : []);

/** @param {Store} store */
export const addressOf = (store) => `/?${new URLSearchParams({ store: store.id })}`;
