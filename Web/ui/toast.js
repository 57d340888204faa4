import { button } from "./button.js";
import { create, h, render } from "./dom.js";

/** @typedef {{label: string, run: () => void}} ToastAction */

const DURATION = 8000;

/** Where toasts appear. It stays in the page, as a live region must if it is to be announced. */
export const toastArea = () => create("div", { class: "toasts", role: "status" });

/** That of the screens. A panel has its own, since nothing behind a dialog can be tapped. */
export const toasts = toastArea();

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {Element} */
let area = toasts;
/** Shows the latest toast again. */
let repeat = () => {};

const frontArea = () => [...document.querySelectorAll("dialog[open] .toasts")].at(-1) ?? toasts;

/** Replaces the toast that is showing, though a quiet one replaces only its like and so never takes
 * an Undo away. A tap anywhere on it puts it away.
 * @param {string} message @param {ToastAction | ToastAction[]} [action] Undo comes last.
 * @param {"plain" | "quiet"} tone */
export function showToast(message, action, tone = "plain") {
  if (tone === "quiet" && document.querySelector(".toast.plain")) return;
  const front = frontArea();
  if (front !== area) render(area);
  area = front;
  repeat = () => showToast(message, action, tone);
  render(
    area,
    h(
      "div",
      {
        class: `toast ${tone}`,
        onclick: clearToast,
        // Leaves the focus, and with it the keyboard, where it is.
        onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
      },
      h("span", { dir: "auto" }, message),
      [action ?? []].flat().map(({ label, run }) =>
        button({ label, look: "plain" }, { onclick: run })
      ),
    ),
  );
  expireLater();
}

export const clearToast = () => render(area);

/** Presses the last button of the toast that is showing, if it has one. */
export function undoLast() {
  [...area.querySelectorAll("button")].at(-1)?.click();
}

/** Keeps a toast, and its Undo, when the panel that shows it closes. @param {Element} closing */
export function handOverToast(closing) {
  if (!closing.hasChildNodes()) return;
  render(closing);
  repeat();
}

function expireLater() {
  clearTimeout(timer);
  timer = setTimeout(() => isInUse() ? expireLater() : clearToast(), DURATION);
}

/** On a touch screen, `:hover` sticks to wherever the last tap was. */
const isInUse = () =>
  area.matches(matchMedia("(hover: hover)").matches ? ":hover, :focus-within" : ":focus-within");
