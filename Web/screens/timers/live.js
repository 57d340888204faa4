// Parts of the page that follow the clock, without the screen around them being drawn again.

import { h, render } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

/** `view` is asked again at each tick. If it has keys, put this in a `memo`.
 * @param {"span" | "div"} tag @param {() => Child} view */
export const live = (tag, view) =>
  h(tag, {
    class: "live",
    ontick: (/** @type {Event} */ event) => render(/** @type {Element} */ (event.target), view()),
  }, view());

export function refreshLive() {
  for (const part of document.querySelectorAll(".live")) part.dispatchEvent(new Event("tick"));
}
