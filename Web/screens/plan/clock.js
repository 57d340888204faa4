// Keeps "today" true on a screen that stays open, or that wakes on another day or in another zone.

import { today } from "./days.js";

const MINUTE = 60_000;

let isFollowing = false;

const thisHour = () => `${today()}T${new Date().getHours()}`;

/** From now on, the app is drawn whenever the hour changes. It looks every minute, because one long
 * timer would be wrong after a sleep or a change of the clocks.
 * @param {{draw: () => void}} session */
export function followClock(session) {
  if (isFollowing) return;
  isFollowing = true;
  let drawnFor = thisHour();
  const look = () => {
    if (drawnFor === thisHour()) return;
    drawnFor = thisHour();
    session.draw();
  };
  const tick = () => {
    setTimeout(tick, MINUTE - Date.now() % MINUTE);
    look();
  };
  tick();
  document.addEventListener("visibilitychange", look);
}
