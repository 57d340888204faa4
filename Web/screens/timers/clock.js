// The household's clock, which is the server's, so that phones that disagree still ring together.

import { Preference } from "../../ui/preference.js";
import { timersOf } from "./phase.js";

/** @import { Session } from "../../session.js" */

/** The `Date` header is in whole seconds, so a smaller difference may be none. */
const TOLERANCE = 2000;

/** How far the server is ahead, and the timers that have been counted by that. */
const setting = new Preference("clock", { ahead: 0, timers: /** @type {string[]} */ ([]) });
let isPrepared = false;

export const now = () => Date.now() + setting.value.ahead;

/** For a timer that starts here, by the clock as it is. @param {string} id */
export function holdClock(id) {
  setting.value = { ...setting.value, timers: [...setting.value.timers, id] };
}

/** Compares the clocks, unless a timer is being counted already: a countdown must not jump.
 * @param {Session} session */
export async function setClock(session) {
  const ids = () => timersOf(session.view.rows).map(({ id }) => id);
  const isHeld = () => ids().some((id) => setting.value.timers.includes(id));
  const measured = isHeld() ? undefined : await measure();
  const ahead = measured === undefined || isHeld() ? setting.value.ahead : measured;
  setting.value = { ahead, timers: ids() };
}

/** For when a timer may be about to start. @param {Session} session */
export function prepareClock(session) {
  if (isPrepared || session.view.connection.kind !== "online") return;
  isPrepared = true;
  setClock(session);
}

async function measure() {
  const asked = Date.now();
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => undefined);
  const answered = Date.now();
  // An unread body would hold on to its connection.
  await answer?.text().catch(console.warn);
  const stamp = Date.parse(answer?.ok && answer.headers.get("Date") || "");
  if (Number.isNaN(stamp) || answered - asked > TOLERANCE) return undefined;
  const ahead = Math.round(stamp + 500 - (asked + answered) / 2);
  return Math.abs(ahead) < TOLERANCE ? 0 : ahead;
}
