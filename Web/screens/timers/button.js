import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { timerWords as text } from "../../words/timers.js";
import { now, prepareClock } from "./clock.js";
import { startTimer } from "./commands.js";
import { countdownOf, summaryOf } from "./describe.js";
import { openTimer } from "./details.js";
import { live } from "./live.js";
import { phaseOf, timersOf } from "./phase.js";
import { durationOf, nameOf, stepOf } from "./steps.js";

/** @import { Session } from "../../session.js" */
/** @import { ReadTimer, Recipe } from "../recipes/rows.js" */

/** A duration in a step. It starts a timer, and then shows and opens it.
 * @param {Session} session
 * @param {{recipe: Recipe, step: string, timer: ReadTimer}} options `step` tells the button from
 *   the recipe's others. */
export function timerButton(session, { recipe, step: key, timer: written }) {
  const step = stepOf(key, written);
  const duration = durationOf(written);
  const started = () =>
    timersOf(session.view.rows).find((timer) => timer.recipe === recipe.id && timer.step === step);

  function onclick() {
    const timer = started();
    if (timer) return openTimer(session, timer.id);
    const name = nameOf(recipe, written);
    startTimer(session, { name, recipe: recipe.id, step, seconds: written.seconds });
  }

  /** @param {string} kind @param {string} spoken @param {string | null} state */
  const view = (kind, spoken, state) =>
    h(
      "button",
      {
        type: "button",
        class: `timer-button ${kind}`,
        "aria-label": `${duration}, ${spoken}`,
        onclick,
      },
      icon(kind === "ringing" ? "bell" : "timer"),
      h("span", { dir: "auto" }, duration, state && [" · ", h("span", { class: "state" }, state)]),
    );

  prepareClock(session);
  return live("span", () => {
    const timer = started();
    if (!timer) return view("ready", text.startNamed(written.name), written.name);
    const phase = phaseOf(timer, now());
    return view(phase.kind, summaryOf(timer, phase), countdownOf(phase, text.left));
  });
}
