import { identify } from "../items/known.js";
import { openStores } from "../stores/changes.js";

/** @import { Rows } from "../../sync/replica.js" */

/** @type {number | undefined} */
let shown;

/** The unticked lines of the lists that open stores show, each list once. The server puts the same
 * count in its notifications. @param {Rows} rows */
export function linesToGet(rows) {
  const lists = new Set(openStores(rows).map(({ list }) => list));
  const lines = new Set();
  for (const need of rows.table("need").values()) {
    if (need.state !== "needed" || !lists.has(need.list)) continue;
    lines.add(`${need.list}/${need.item ?? identify(rows, need).is?.id ?? need.id}`);
  }
  return lines.size;
}

/** Puts the count on the app's icon, where the browser can. Zero clears it.
 * @param {number} count */
export function showBadge(count) {
  if (count === shown || !("setAppBadge" in navigator)) return;
  shown = count;
  // It rejects in an app that is not installed, or on iOS may not show notifications.
  navigator.setAppBadge(count).catch(() => {});
}

/** For when the icon may not show what it was last given, as after a notification. */
export function forgetBadge() {
  shown = undefined;
}
