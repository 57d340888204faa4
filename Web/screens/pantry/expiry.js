// When a batch expires. `ShelfLife.expiry` does the same on the server, and
// Tests/Cases/expiry.json holds the two together.

import { addDays } from "../plan/days.js";

/** @import { Day } from "../plan/days.js" */
/** @import { Place, ShelfLife } from "./rows.js" */

/** @param {Day} one @param {Day} other */
const later = (one, other) => one > other ? one : other;

/** Perishables must be eaten soon after thawing. Butter and flour need not. @param {number} days */
const thawed = (days) => days <= 14 ? Math.min(days, 3) : Math.floor(days / 2);

/** A cautious guess for food that keeps `days` at `home`, and is in a `place` with no figure.
 * @param {number} days @param {Place} home @param {Place} place */
function daysIfKeptIn(days, home, place) {
  if (home === "freezer") return place === "fridge" ? 1 : 0;
  if (home === "cupboard" || place === "fridge") return days;
  return days < 90 ? 0 : Math.floor(days / 6);
}

/** The last good day of a batch, or null if it does not spoil or its shelf life is not known yet.
 * `moved` is when it last went into the freezer or came out.
 * @param {ShelfLife | null | undefined} life
 * @param {{place: Place, bought: Day, opened?: Day | null, moved?: Day | null}} batch
 * @returns {Day | null} */
export function estimateExpiry(life, { place, bought, opened, moved }) {
  const usual = life?.days[life.place];
  if (!life || usual === undefined) return null;
  const since = later(moved ?? bought, bought);
  if (place === "freezer") {
    // Freezing never shortens a life, and freezing again does not renew one.
    const start = life.place === "freezer" ? bought : since;
    return later(addDays(start, life.days.freezer ?? 30), addDays(bought, usual));
  }
  const fresh = life.days[place] ?? daysIfKeptIn(usual, life.place, place);
  const sealed = addDays(since, since > bought ? thawed(fresh) : fresh);
  if (!opened || !life.opened) return sealed;
  const left = daysIfKeptIn(life.opened.days, life.opened.place, place);
  const open = addDays(later(opened, since), left);
  return open < sealed ? open : sealed;
}
