import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { goBack } from "../../ui/navigation.js";
import { words } from "../../words.js";

/** @import { Session } from "../../session.js" */
/** @import { Child, View } from "../../ui/dom.js" */

/**
 * @typedef {object} HeaderOptions
 * @property {string | View} title Text, or an `h1` of the screen's own making.
 * @property {boolean} [back] Whether a button leads back.
 * @property {Child} [actions] Icon buttons, beside the title.
 * @property {Child} [below] Under the title.
 */

/** The top of a screen: the state of the connection, and a large title.
 * @param {Session} session @param {HeaderOptions} options */
export const screenHeader = (session, { title, back, actions, below }) =>
  h(
    "header",
    { class: "screen-header" },
    h(
      "div",
      { class: "top-row" },
      back && button({ label: words.shell.back, look: "plain", icon: "back" }, {
        class: "button plain back",
        onclick: goBack,
      }),
      session.quietLine.element,
    ),
    h(
      "div",
      { class: "title-row" },
      typeof title === "string" ? h("h1", { dir: "auto" }, title) : title,
      actions && h("div", { class: "title-actions" }, actions),
    ),
    below,
  );
