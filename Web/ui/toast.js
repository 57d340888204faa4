import { button } from "./button.js";
import { create, h, render } from "./dom.js";

const DURATION = 8000;

/** Where toasts appear. It stays in the page, as a live region must if it is to be announced. */
export const toasts = create("div", { class: "toasts", role: "status" });

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** Replaces the toast that is showing. A tap anywhere on it puts it away.
 * @param {string} message @param {{label: string, run: () => void}} [action] */
export function showToast(message, action) {
  render(
    toasts,
    h(
      "div",
      { class: "toast", onclick: () => render(toasts) },
      h("span", {}, message),
      action && button({ label: action.label, look: "plain" }, { onclick: action.run }),
    ),
  );
  expireLater();
}

function expireLater() {
  clearTimeout(timer);
  timer = setTimeout(
    () => toasts.matches(":focus-within") ? expireLater() : render(toasts),
    DURATION,
  );
}
