import { words } from "../words.js";
import { button } from "./button.js";
import { h } from "./dom.js";
import { SheetFrame } from "./sheet-frame.js";
import { handOverToast, toastArea } from "./toast.js";

/** @import { Child } from "./dom.js" */
/** @import { Height } from "./grabber.js" */

/**
 * @typedef {object} PanelOptions
 * @property {string} title
 * @property {string} [closeLabel]
 * @property {Height} [height] To begin with.
 * @property {() => Child} [head] Stays put above the body.
 * @property {() => Child} body Scrolls.
 * @property {() => void} [onClose]
 */

/** How to draw each open panel. @type {Set<() => void>} */
const open = new Set();

export function redrawPanels() {
  for (const draw of open) draw();
}

/** A sheet of rows, which follows the household's data as a screen does. Its height does not depend
 * on them, so that no row moves when others come or go below it.
 * @param {PanelOptions} options */
export function openPanel({ title, closeLabel = words.done, height, head, body, onClose }) {
  const toasts = toastArea();
  const didClose = () => {
    open.delete(draw);
    handOverToast(toasts);
    onClose?.();
  };
  const frame = new SheetFrame({ title, kind: "panel", height, onClose: didClose });
  const draw = () =>
    frame.draw([
      head && h("div", { class: "sheet-head" }, head()),
      // It scrolls, so the keyboard must be able to reach it.
      h("div", { class: "sheet-body", tabindex: 0 }, body()),
      toasts,
    ], button({ label: closeLabel, look: "plain" }, { onclick: frame.close }));
  open.add(draw);
  draw();
  return { close: frame.close, scrollToTop: frame.scrollToTop };
}
