import { h, memo } from "../../ui/dom.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { timerWords as text } from "../../words/timers.js";
import { canNotifyOfTimers, notifyOfTimers } from "../notifications/offer.js";
import { now, prepareClock } from "./clock.js";
import { commandsFor } from "./commands.js";
import { countdownOf, roundOf } from "./describe.js";
import { openTimer } from "./details.js";
import { TimerForm } from "./form.js";
import { live } from "./live.js";
import { inOrder, isOver, timersOf } from "./phase.js";

/** @import { Session } from "../../session.js" */
/** @import { Standing } from "./phase.js" */

/** Outlives the sheet, so that closing it loses nothing. @type {TimerForm | undefined} */
let kept;

/** The household's timers, and the dial for a new one. @param {Session} session */
export function openTimers(session) {
  prepareClock(session);
  const form = kept ??= new TimerForm(session);
  const panel = openPanel({
    title: text.title,
    height: "full",
    body: () => [
      memo("timers", [], () => live("div", () => running(session))),
      form.element,
      canNotifyOfTimers() && askToNotify(session),
    ],
  });
  form.open(panel.close);
}

/** @param {Session} session */
function running(session) {
  const standings = inOrder(timersOf(session.view.rows), now());
  return standings.length > 0 && [
    section({ key: "timers", rows: standings.map((standing) => timerRow(session, standing)) }),
    h("h3", { class: "timer-heading" }, text.newTimer),
  ];
}

/** @param {Session} session @param {Standing} standing */
function timerRow(session, { timer, phase }) {
  const { stop, ...others } = commandsFor(session, timer);
  const icon = isOver(phase) ? "bell" : phase.kind === "paused" ? "pause" : "timer";
  return row({
    key: timer.id,
    title: timer.name,
    note: roundOf(timer, phase),
    detail: countdownOf(phase),
    action: { kind: "action", icon, run: () => openTimer(session, timer.id) },
    menu: {
      label: text.options(timer.name),
      items: () => [Object.values(others).filter((command) => command !== false), [stop]],
    },
  });
}

/** @param {Session} session */
function askToNotify(session) {
  const run = () => notifyOfTimers(session);
  const action = /** @type {const} */ ({ kind: "action", icon: "bell", run });
  const rows = row({ key: "notify", title: text.notify, note: text.notifyHint, action });
  return section({ key: "notify", rows });
}
