import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** Rows on one card. An `accessory` stands beside the title.
 * @param {{key: string, title?: string, accessory?: Child, rows: Child}} options */
export const section = ({ key, title, accessory, rows }) =>
  h(
    "section",
    { key: `section/${key}` },
    accessory
      ? h("div", { class: "with-accessory" }, h("h2", { dir: "auto" }, title), accessory)
      : title && h("h2", { dir: "auto" }, title),
    h("ul", { class: "card", "--rows": Array.isArray(rows) && rows.length }, rows),
  );
