// Shortcuts of one key. They rest while text is being typed, and while a sheet or menu is open.

import { words } from "../words.js";
import { frontDialog } from "./dialog.js";
import { TEXT_ENTRY } from "./focus.js";

/** `key` is as `KeyboardEvent.key` has it, so a capital means Shift. "Alt+" may come first.
 * @typedef {{key: string, label: string, run: () => void}} Shortcut */

/** @type {Shortcut} */
const help = { key: "?", label: words.shortcuts.title, run: showShortcuts };
/** @type {Record<"screen" | "app", Shortcut[]>} */
const scopes = { screen: [], app: [] };

/** Replaces the shortcuts of a scope. The screen's overrule the app's.
 * @param {keyof typeof scopes} scope @param {Shortcut[]} shortcuts */
export function useShortcuts(scope, shortcuts) {
  scopes[scope] = shortcuts;
}

export async function showShortcuts() {
  const { openShortcutSheet } = await import("./shortcut-sheet.js");
  openShortcutSheet(scopes.screen, [...scopes.app, help]);
}

document.addEventListener("keydown", (event) => {
  // AltGr, which some keyboards need for "[" or "/", shows as Control with Alt.
  const modified = event.metaKey || event.ctrlKey && !event.altKey;
  const typing = event.target instanceof Element && event.target.matches(TEXT_ENTRY);
  if (modified || typing || event.defaultPrevented || frontDialog()) return;
  const pressed = event.altKey && !event.ctrlKey ? `Alt+${event.key}` : event.key;
  const shortcut = [...scopes.screen, ...scopes.app, help].find(({ key }) => key === pressed);
  if (!shortcut) return;
  event.preventDefault();
  // A key that is held down would remove line after line.
  if (!event.repeat || event.key.includes("Arrow")) shortcut.run();
});
