import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Child, Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/** A slim button for a row of choices.
 * @param {{label: string, icon?: IconName}} options @param {Props} props */
export const chip = ({ label, icon: name }, props) =>
  h(
    "button",
    { type: "button", class: "chip", ...props },
    name && icon(name),
    h("span", { dir: "auto" }, label),
  );

/** A row of chips that scrolls sideways.
 * @param {string} label @param {Child} chips */
export const chipRow = (label, chips) =>
  h("div", { class: "chips", role: "group", "aria-label": label }, chips);
