import { h } from "./dom.js";
import { icon } from "./icons.js";
import "./tooltip.js";

/** @import { Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */

/** @typedef {"filled" | "tinted" | "plain" | "danger"} Look */

/** @param {{label: string, look: Look, icon?: IconName}} options @param {Props} props */
export const button = ({ label, look, icon: name }, props) =>
  h("button", { type: "button", class: `button ${look}`, ...props }, name && icon(name), label);

/** A link that looks like a button.
 * @param {{label: string, look: Look, icon?: IconName}} options @param {Props & {href: string}} props */
export const linkButton = ({ label, look, icon: name }, props) =>
  h("a", { class: `button ${look}`, ...props }, name && icon(name), label);

/** @param {{label: string, look: Look, icon: IconName}} options @param {Props} props */
export const iconButton = ({ label, look, icon: name }, props) =>
  h(
    "button",
    { type: "button", class: `button round ${look}`, "aria-label": label, ...props },
    icon(name),
  );
