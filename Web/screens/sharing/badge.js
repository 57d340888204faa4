/** @type {number | undefined} */
let shown;

/** Puts the count on the app's icon, where the browser can. Zero clears it.
 * @param {number} count */
export function showBadge(count) {
  if (count === shown || !("setAppBadge" in navigator)) return;
  shown = count;
  // It rejects in an app that is not installed, or on iOS may not show notifications.
  navigator.setAppBadge(count).catch(() => {});
}
