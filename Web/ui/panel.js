import { words } from "../words.js";
import { button } from "./button.js";
import { createDialog } from "./dialog.js";
import { h, render } from "./dom.js";
import { toastArea } from "./toast.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} PanelOptions
 * @property {string} title
 * @property {string} [closeLabel]
 * @property {() => Child} [head] Stays put above the body.
 * @property {() => Child} body Scrolls.
 */

/** How to draw each open panel. @type {Set<() => void>} */
const open = new Set();

export function redrawPanels() {
  for (const draw of open) draw();
}

/** A tall sheet of rows, which follows the household's data as a screen does. Its height is fixed,
 * so that no row moves when others come or go below it.
 * @param {PanelOptions} options */
export function openPanel({ title, closeLabel = words.done, head, body }) {
  const onclose = () => open.delete(draw);
  const dialog = createDialog({ class: "sheet panel", "aria-label": title, onclose });
  const toasts = toastArea();
  const close = () => dialog.close();
  const draw = () =>
    render(
      dialog,
      h(
        "header",
        {},
        h(
          "div",
          { class: "title-row" },
          h("h2", { tabindex: -1, autofocus: true, dir: "auto" }, title),
          button({ label: closeLabel, look: "plain" }, { onclick: close }),
        ),
        head?.(),
      ),
      // It scrolls, so the keyboard must be able to reach it.
      h("div", { class: "screen-body", tabindex: 0 }, body()),
      h("footer", { class: "dock bare" }, toasts),
    );
  open.add(draw);
  draw();
  dialog.showModal();
  return { close, scrollToTop: () => dialog.querySelector(".screen-body")?.scrollTo(0, 0) };
}
