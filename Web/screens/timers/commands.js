// What can be done to a timer.

import { announce } from "../../ui/announce.js";
import { nameError, textField } from "../../ui/field.js";
import { goTo } from "../../ui/navigation.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { timerWords as text } from "../../words/timers.js";
import { offerToNotify } from "../notifications/offer.js";
import { unlockSound } from "./chime.js";
import { holdClock, now } from "./clock.js";
import { isOver, lengthened, paused, phaseOf, restarted, resumed, skipped } from "./phase.js";
import { LONGEST_NAME, restOfRange } from "./steps.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Timer } from "../recipes/rows.js" */

/** @typedef {{kind: "action" | "danger", icon: IconName, label: string, run: () => void}} Command */

/** @param {Omit<Timer, "type" | "state">} timer @param {{onlyIfSet: true}} [condition]
 * @returns {Intent} */
function setTimer(timer, condition) {
  const { id, name, recipe, step, seconds, rest, rounds, startedAt, pausedAt } = timer;
  const args = { id, name, recipe, step, seconds, rest, rounds, startedAt, pausedAt };
  return { kind: "setTimer", args: { ...args, ...condition } };
}

/** @param {Session} session @param {string} id */
export function timerWithId(session, id) {
  const timer = session.view.rows.get("timer", id);
  return timer?.state === "set" ? timer : undefined;
}

/** Call it from a tap, which lets the timer be heard. Resolves with whether it was stored.
 * @param {Session} session @param {Pick<Timer, "name" | "seconds"> & Partial<Timer>} fields */
export async function startTimer(session, fields) {
  const id = session.newId();
  unlockSound();
  holdClock(id);
  const plain = { id, recipe: null, step: null, rest: 0, rounds: 1, pausedAt: null };
  const stored = await session.submit([setTimer({ ...plain, startedAt: now(), ...fields })]);
  if (!stored) return false;
  announce(text.started(fields.name));
  offerToNotify(session, fields.seconds);
  return true;
}

/** Edits the timer as it is by now, which a menu or sheet that has been open may not know.
 * @param {Session} session @param {string} id @param {(timer: Timer, now: number) => Timer} edit */
function change(session, id, edit) {
  const timer = timerWithId(session, id);
  return timer && session.submit([setTimer(edit(timer, now()), { onlyIfSet: true })]);
}

/** @param {Session} session @param {string} id */
function stop(session, id) {
  const timer = timerWithId(session, id);
  if (!timer) return;
  const removal = /** @type {const} */ ({ kind: "removeTimer", args: { id } });
  session.submitWithUndo(removal, text.stopped(timer.name), setTimer(timer));
}

/** @param {Session} session @param {Timer} timer */
function rename(session, { id, name }) {
  openSheet({
    title: text.renameTitle,
    content: textField(text.name, { name: "name", value: name }),
    confirm: { label: words.save, look: "filled" },
    async onConfirm(value) {
      const name = value("name");
      const error = nameError(name, LONGEST_NAME);
      if (error) return error;
      const stored = await change(session, id, (timer) => ({ ...timer, name }));
      return stored === null ? words.notSaved : undefined;
    },
  });
}

/** Those that do not apply just now are false.
 * @param {Session} session @param {Timer} timer */
export function commandsFor(session, timer) {
  const { id, recipe, rounds } = timer;
  const phase = phaseOf(timer, now());
  const rest = restOfRange(timer);
  /** @param {IconName} icon @param {string} label @param {() => void} run @returns {Command} */
  const command = (icon, label, run) => ({ kind: "action", icon, label, run });
  /** @param {IconName} icon @param {string} label @param {Parameters<typeof change>[2]} edit */
  const editing = (icon, label, edit) => command(icon, label, () => change(session, id, edit));
  /** @param {string} label @param {number} seconds */
  const adding = (label, seconds) =>
    editing("plus", label, (timer, now) => lengthened(timer, seconds, now));
  const toggles = {
    running: editing("pause", text.pause, paused),
    paused: editing("play", text.resume, resumed),
    ringing: editing("repeat", text.again, restarted),
    ended: editing("repeat", text.again, restarted),
  };
  const address = `/recipe?${new URLSearchParams({ id: recipe ?? "" })}`;
  return {
    toggle: toggles[phase.kind],
    addMinute: adding(text.addMinute, 60),
    more: rest > 0 && isOver(phase) && adding(text.more(rest), rest),
    skip: phase.round < rounds && editing("forward", text.skip, skipped),
    rename: command("pencil", text.rename, () => rename(session, timer)),
    recipe: recipe !== null && command("book", text.recipe, () => goTo(address)),
    /** @type {Command} */
    stop: { kind: "danger", icon: "close", label: text.stop, run: () => stop(session, id) },
  };
}
