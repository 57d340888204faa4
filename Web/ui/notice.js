import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** Something that stays on screen until it has been dealt with.
 * @param {{key?: string, title?: string, text?: Child, actions?: Child}} options */
export const notice = ({ key, title, text, actions }) =>
  h(
    "div",
    { key, class: "notice", role: "alert" },
    title && h("strong", {}, title),
    text && h("p", {}, text),
    actions && h("div", { class: "actions" }, actions),
  );
