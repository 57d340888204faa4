import { iconButton } from "../button.js";
import { h } from "../dom.js";

/** @import { Child } from "../dom.js" */

/** @typedef {{label: string, run?: () => void}} Step Without `run`, it cannot be taken. */

/** A number between minus and plus. Both stay buttons at either end, and so keep the focus.
 * @param {{label: string, value: Child, less: Step, more: Step}} options */
export const stepper = ({ label, value, less, more }) =>
  h(
    "div",
    { class: "count-stepper", role: "group", "aria-label": label },
    step("minus", less),
    h("b", {}, value),
    step("plus", more),
  );

/** @param {"minus" | "plus"} icon @param {Step} step */
const step = (icon, { label, run }) =>
  iconButton({ label, look: "plain", icon }, { "aria-disabled": !run && "true", onclick: run });
