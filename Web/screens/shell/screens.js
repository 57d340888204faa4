// The table of screens. A new one is an entry here, and its path among the pages in Release.swift.

import { words } from "../../words.js";
import { shows } from "../settings/choices.js";

/** @import { Session } from "../../session.js" */
/** @import { RowTypes, Store } from "../../sync/protocol.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Part } from "../settings/choices.js" */

/** It renders a header, a main and a dock into its root, and sets the document's title.
 * @typedef {{draw: (store: Store) => void, leave?: () => void}} Screen */

/** With a `part`, it is also a tab, and Settings can hide it.
 * @typedef {{path: string, title: string, icon: IconName, key: string, part?: Part}} Link */

/**
 * @typedef {object} Entry
 * @property {string} path
 * @property {() => Promise<new (session: Session, root: HTMLElement) => Screen>} load
 * @property {Omit<Link, "path">} [link] Puts it in the sidebar and the list's menu, and gives it a
 *   shortcut.
 * @property {(keyof RowTypes)[]} [rows] Those that it needs and a launch does not read.
 * @property {string} [under] The path of the screen that it belongs to, which the sidebar marks.
 * @property {"full"} [width] Leaves no room for the sidebar.
 */

/** @type {Entry["rows"]} */
const RECIPES = ["recipe", "recipeVersion"];

/** All but the list, which is at `/` and comes with the first load. @type {Entry[]} */
export const screens = [
  {
    path: "/recipes",
    load: async () => (await import("../book/screen.js")).BookScreen,
    link: { title: words.shell.recipes, icon: "book", key: "b", part: "recipes" },
    rows: ["recipe"],
  },
  {
    path: "/recipe",
    load: async () => (await import("../cooking/screen.js")).RecipeScreen,
    under: "/recipes",
    rows: [...RECIPES, "meal", "batch", "movement"],
  },
  {
    path: "/edit-recipe",
    load: async () => (await import("../editor/screen.js")).EditorScreen,
    rows: RECIPES,
  },
  {
    path: "/import",
    load: async () => (await import("../import/screen.js")).ImportScreen,
    rows: ["recipe"],
  },
  {
    path: "/plan",
    load: async () => (await import("../plan/screen.js")).PlanScreen,
    link: { title: words.shell.plan, icon: "calendar", key: "m", part: "plan" },
    rows: ["recipe", "meal", "batch", "movement"],
  },
  {
    path: "/pantry",
    load: async () => (await import("../pantry/screen.js")).PantryScreen,
    link: { title: words.shell.pantry, icon: "jar", key: "y", part: "pantry" },
  },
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
  {
    path: "/guide",
    load: async () => (await import("../guide/contents.js")).loadContents(),
    link: { title: words.shell.guide, icon: "question", key: "F1" },
  },
  {
    path: "/guide/chapter",
    load: async () => (await import("../guide/chapter.js")).loadChapter(),
    under: "/guide",
  },
  { path: "/add", load: async () => (await import("../sharing/screen.js")).AddScreen },
];

/** @type {Link[]} */
export const links = screens.flatMap(({ path, link }) => link ? { path, ...link } : []);

export const shownLinks = () => links.filter(({ part }) => !part || shows(part));

/** @param {Store} store */
export const addressOf = (store) => `/?${new URLSearchParams({ store: store.id })}`;
