import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { showTemperatures } from "../recipes/amounts.js";
import { timerButton } from "../timers/button.js";
import { keyOf } from "./outline.js";
import { plainText, proseWithTimers } from "./prose.js";

/** @import { ReadTimer } from "../recipes/rows.js" */
/** @import { Entry } from "./outline.js" */
/** @import { Progress } from "./progress.js" */

/** A row like any other to the keyboard. It is no label, since it holds buttons and links.
 * @param {Progress} progress @param {Entry} step */
export function stepRow(progress, step) {
  const { session, recipe, nextStep, measures } = progress;
  const reword = (/** @type {string} */ plain) => showTemperatures(plain, measures.system);
  const key = keyOf(step);
  /** @param {ReadTimer} timer @param {number} index */
  const drawTimer = (timer, index) => [
    h(
      "span",
      { class: "step-timer" },
      timerButton(session, { recipe, step: `${step.key}/${index}`, timer }),
    ),
    h("b", { class: "printed" }, timer.text.replace(/\s*\[.*\]$/, "")),
  ];
  const box = h("input", {
    type: "checkbox",
    checked: progress.isDone(step),
    "aria-label": reword(plainText(step.text)),
    "aria-current": step === nextStep && "step",
    onchange: () => progress.toggle([step]),
  });
  return h(
    "div",
    { key, "data-key": key, class: `row step ${step === nextStep ? "next" : ""}`, onclick: tick },
    h(
      "label",
      { class: "check" },
      box,
      icon("tick"),
      h("span", { class: "number", "aria-hidden": "true" }, String(step.number)),
    ),
    h("p", { dir: "auto" }, proseWithTimers(step.text, step.timers, drawTimer, reword)),
  );
}

/** By the path, because a timer's button is redrawn by its own tap before this hears of it.
 * @param {Event} event */
function tick(event) {
  const isTaken = event.composedPath()
    .some((each) => each instanceof Element && each.matches("a, label, .step-timer"));
  if (!isTaken) /** @type {Element} */ (event.currentTarget).querySelector("input")?.click();
}
