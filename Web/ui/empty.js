import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/** @param {{icon: IconName, title: string, text?: Child, heading?: "h1" | "h2"}} options */
export const emptyState = ({ icon: name, title, text, heading = "h2" }) =>
  h("div", { class: "empty" }, icon(name), h(heading, {}, title), text && h("p", {}, text));
