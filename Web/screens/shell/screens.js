// The table of screens. A new one is a line here, and its path in the server's and the service
// worker's lists of pages.

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */

/** It renders a header, a main and a dock into its root.
 * @typedef {{draw: (store: Store) => void, leave?: () => void}} Screen */
/** @typedef {new (session: Session, root: HTMLElement) => Screen} ScreenClass */
/** @typedef {{path: string, load: () => Promise<ScreenClass>}} Entry */

/** All but the list, which is at `/` and comes with the first load. @type {Entry[]} */
export const screens = [
  {
    path: "/household",
    load: async () => (await import("../household/screen.js")).HouseholdScreen,
  },
  { path: "/glance", load: async () => (await import("../glance/screen.js")).GlanceScreen },
  { path: "/add", load: async () => (await import("../sharing/screen.js")).AddScreen },
];
