// Screens have addresses, so Back and reload work, but moving between them loads no page.

/** Listeners to `popstate` hear of it, as they do of Back. @param {string} path */
export function goTo(path) {
  history.pushState({ cameFromApp: true }, "", path);
  dispatchEvent(new PopStateEvent("popstate"));
}

/** To the list, also from a screen that was opened by its address. */
export function goBack() {
  if (history.state?.cameFromApp) return history.back();
  history.replaceState(null, "", "/");
  dispatchEvent(new PopStateEvent("popstate"));
}
