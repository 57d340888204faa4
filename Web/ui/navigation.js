// Screens have addresses, so Back and reload work, but moving between them loads no page.

/** Listeners to `popstate` hear of it, as they do of Back. Another address of the screen on show
 * takes the place of this one in the history. @param {string} address */
export function goTo(address) {
  const staying = new URL(address, location.href).pathname === location.pathname;
  if (staying) history.replaceState(history.state, "", address);
  else history.pushState({ cameFromApp: true }, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** To another address of the screen on show, from which Back leads here again.
 * @param {string} address */
export function goDeeper(address) {
  history.pushState({ ...history.state, cameFromApp: true, spare: false }, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** Makes `/settings/` the address of Settings. */
export function dropTrailingSlash() {
  const address = new URL(location.href);
  address.pathname = address.pathname.replace(/\/$/, "");
  if (address.href !== location.href) history.replaceState(history.state, "", address);
}

/** To the screen before, or to the list from one that was opened by its address. */
export function goBack() {
  if (history.state?.cameFromApp) return history.back();
  history.replaceState(null, "", "/");
  dispatchEvent(new PopStateEvent("popstate"));
}

/** For a link. A click that asks for a new tab or window is left to the browser.
 * @param {MouseEvent} event */
export function followInApp(event) {
  if (event.metaKey || event.ctrlKey || event.shiftKey) return;
  event.preventDefault();
  const { pathname, search } = /** @type {HTMLAnchorElement} */ (event.currentTarget);
  goTo(pathname + search);
}

/** Shows another screen in place of this one, so that Back does not lead here again. If that screen
 * is the one before, this is a step back to it.
 * @param {string} address */
export function leaveFor(address) {
  const { cameFromApp, spare } = history.state ?? {};
  /** @param {"pushState" | "replaceState"} how */
  const show = (how) => {
    if (location.pathname + location.search === address) return;
    history[how](cameFromApp ? { cameFromApp } : history.state, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
  };
  // A menu or a sheet leaves a spare entry on top of the screen's own; see back.js.
  if (cameFromApp) return stepBack(spare ? 2 : 1, () => show("pushState"));
  show("replaceState");
  if (spare) stepBack(1, () => show("replaceState"));
}

/** @param {number} steps @param {() => void} arrive Runs before the screen there has been painted. */
function stepBack(steps, arrive) {
  addEventListener("popstate", arrive, { once: true });
  history.go(-steps);
}
