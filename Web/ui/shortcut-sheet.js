import { words } from "../words.js";
import { h } from "./dom.js";
import { openPanel } from "./panel.js";
import { section } from "./section.js";

/** @typedef {{key: string, label: string}} Entry */

const text = words.shortcuts;

/** @param {Entry[]} screen @param {Entry[]} app */
export function openShortcutSheet(screen, app) {
  const groups = [
    { key: "screen", title: text.screen, entries: screen },
    { key: "app", title: text.app, entries: app },
    { key: "rows", title: text.rows, entries: text.builtIn },
  ];
  openPanel({
    title: text.title,
    height: "full",
    body: () =>
      groups.map(({ entries, ...group }) =>
        entries.length > 0 && section({ ...group, rows: entries.map(entry) })
      ),
  });
}

/** @param {Entry} shortcut */
function entry({ key, label }) {
  const caps = key.replace(/^[A-Z]$/, "Shift+$&").split(/[+ ](?=.)/)
    .map((name) => h("kbd", {}, text.keys[name] ?? (name.length > 1 ? name : name.toUpperCase())));
  return h("li", { class: "row shortcut" }, h("span", {}, label), caps);
}
