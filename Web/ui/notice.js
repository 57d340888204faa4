import { withCode } from "./code.js";
import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/**
 * @typedef {object} NoticeOptions
 * @property {string} [key]
 * @property {"warning" | "advice"} [tone] Only a warning interrupts a screen reader.
 * @property {string} [title]
 * @property {string} [text]
 * @property {string[]} [items]
 * @property {Child} [actions]
 */

/** Something that stays on screen until it has been dealt with.
 * @param {NoticeOptions} options */
export const notice = ({ key, tone = "warning", title, text, items, actions }) =>
  h(
    "div",
    { key, class: `notice ${tone}`, role: tone === "warning" ? "alert" : "note" },
    title && h("strong", {}, title),
    text && h("p", {}, withCode(text)),
    // It can scroll, so the keyboard must be able to reach it.
    items && h("ul", { tabindex: 0 }, items.map((item) => h("li", { dir: "auto" }, item))),
    actions && h("div", { class: "actions" }, actions),
  );
