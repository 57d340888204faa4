import { button } from "../../ui/button.js";
import { dialFace } from "../../ui/dial/face.js";
import { h, memo } from "../../ui/dom.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { SheetFrame } from "../../ui/sheet-frame.js";
import { words } from "../../words.js";
import { clockFace } from "../../words/durations.js";
import { timerWords as text } from "../../words/timers.js";
import { now } from "./clock.js";
import { commandsFor, timerWithId } from "./commands.js";
import { countdownOf, roundOf } from "./describe.js";
import { live } from "./live.js";
import { phaseOf, secondsLeft, shareLeft } from "./phase.js";

/** @import { Session } from "../../session.js" */
/** @import { Look } from "../../ui/button.js" */
/** @import { Timer } from "../recipes/rows.js" */
/** @import { Command } from "./commands.js" */

/** One timer, and all that can be done to it. It closes when anyone stops or renames the timer.
 * @param {Session} session @param {string} id */
export function openTimer(session, id) {
  const title = timerWithId(session, id)?.name;
  if (title === undefined) return;
  const frame = new SheetFrame({ title, kind: "fitted" });
  /** It stays as it was while the sheet sinks. @type {ReturnType<typeof h> | undefined} */
  let last;
  const view = () => {
    const timer = timerWithId(session, id);
    if (timer?.name === title) return last = details(session, timer, frame.close);
    frame.close();
    return last;
  };
  frame.draw(
    memo("timer", [], () => live("div", view)),
    button({ label: words.done, look: "plain" }, { onclick: frame.close }),
  );
}

/** @param {Session} session @param {Timer} timer @param {() => void} close */
function details(session, timer, close) {
  const phase = phaseOf(timer, now());
  const { toggle, addMinute, more, skip, rename, recipe, stop } = commandsFor(session, timer);
  const caption = phase.kind === "running"
    ? text.endsAt(Date.now() + phase.left)
    : phase.kind === "paused"
    ? text.paused
    : countdownOf(phase);
  const face = { turns: shareLeft(phase), reading: clockFace(secondsLeft(phase)), caption };
  const round = roundOf(timer, phase);
  const rows = [more, addMinute, skip, rename, recipe].filter((command) => command !== false);
  // The offer to undo goes to whatever is in front, which must not be this.
  const stopping = { ...stop, run: () => [close(), stop.run()] };
  /** @param {Command} command @param {Look} look */
  const control = ({ label, icon, run }, look) => button({ label, icon, look }, { onclick: run });
  return h(
    "div",
    { class: `sheet-body timer-details ${phase.kind}` },
    h("div", { role: "timer" }, dialFace(face), round && h("p", { class: "timer-round" }, round)),
    h(
      "div",
      { class: "actions" },
      control(toggle, phase.left > 0 ? "filled" : "tinted"),
      control(stopping, phase.left > 0 ? "tinted" : "danger"),
    ),
    section({
      key: "commands",
      rows: rows.map((action) => row({ key: action.label, title: action.label, action })),
    }),
  );
}
