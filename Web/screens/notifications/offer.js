// Offers the timers' notification where timers are started.

import { Preference } from "../../ui/preference.js";
import { showToast } from "../../ui/toast.js";
import { notifications as text } from "../../words/notifications.js";
import { choose, kindsOn, obstacle } from "./device.js";
import { trouble } from "./settings.js";

/** @import { Session } from "../../session.js" */

/** Nobody puts the phone away for less. */
const WORTH_SECONDS = 120;

const offered = new Preference("timerNotificationOffered", false);

export const canNotifyOfTimers = () => !obstacle() && !kindsOn().includes("timer");

/** Call it straight from a tap. @param {Session} session */
export async function notifyOfTimers(session) {
  offered.value = true;
  if (!await choose(session, "timer", true)) return showToast(text.notAllowed);
  const wrong = trouble();
  showToast(wrong ? `${wrong.title}. ${wrong.text}` : text.offer.taken);
}

/** Once on each device. @param {Session} session @param {number} seconds Of the timer just started. */
export function offerToNotify(session, seconds) {
  if (offered.value || seconds < WORTH_SECONDS || !canNotifyOfTimers()) return;
  // It would not show over an Undo, so it waits for another timer.
  if (document.querySelector(".toast.plain")) return;
  offered.value = true;
  showToast(
    text.offer.ask,
    { label: text.offer.take, run: () => notifyOfTimers(session) },
    "quiet",
  );
}
