import { h } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** Rows on one card.
 * @param {{key: string, title?: string, rows: Child}} options */
export const section = ({ key, title, rows }) =>
  h(
    "section",
    { key: `section/${key}` },
    title && h("h2", { dir: "auto" }, title),
    h("ul", { class: "card", "--rows": Array.isArray(rows) && rows.length }, rows),
  );
