import { h } from "../../ui/dom.js";
import { childrenOf } from "./text.js";
import { visit } from "./visit.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { GuideNode } from "./text.js" */

/** @param {GuideNode} node @returns {Child} */
export function prose(node) {
  if (typeof node === "string") return node;
  const tag = node[0];
  return h(tag, tag === "a" ? linkProps(String(node[1])) : {}, childrenOf(node).map(prose));
}

/** @param {string} href */
const linkProps = (href) =>
  href.startsWith("/")
    ? { href, onclick: (/** @type {MouseEvent} */ event) => follow(event, href) }
    : { href, target: "_blank", rel: "noopener noreferrer" };

/** A new tab or window is left to the browser. @param {MouseEvent} event @param {string} href */
function follow(event, href) {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  visit(href);
}
