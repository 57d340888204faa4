// Screens have addresses, so Back and reload work, but moving between them loads no page.

/** Listeners to `popstate` hear of it, as they do of Back. Another address of the screen on show
 * takes the place of this one in the history. @param {string} address */
export function goTo(address) {
  const staying = new URL(address, location.href).pathname === location.pathname;
  if (staying) history.replaceState(history.state, "", address);
  else history.pushState({ cameFromApp: true }, "", address);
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
