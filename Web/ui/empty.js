import { withCode } from "./code.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { IconName } from "./icons.js" */

/** @param {{icon: IconName, title: string, text?: string, heading?: "h1" | "h2"}} options */
export const emptyState = ({ icon: name, title, text, heading = "h2" }) =>
  h(
    "div",
    { class: "empty" },
    icon(name),
    h(heading, {}, title),
    text && h("p", {}, withCode(text)),
  );
