/** Shows another screen in place of this one, so that Back does not lead here again. If that screen
 * is the one before, this is a step back to it.
 * @param {string} address */
export function leaveFor(address) {
  const { cameFromApp, spare } = history.state ?? {};
  // A menu or a sheet leaves a spare entry on top of the screen's own; see ui/back.js.
  if (cameFromApp) {
    return stepBack(spare ? 2 : 1, () => {
      if (location.pathname + location.search === address) return;
      history.pushState({ cameFromApp }, "", address);
    });
  }
  const replace = () => history.replaceState(history.state, "", address);
  replace();
  dispatchEvent(new PopStateEvent("popstate"));
  if (spare) stepBack(1, replace);
}

/** @param {number} steps @param {() => void} arrive Runs before the shell reads the address. */
function stepBack(steps, arrive) {
  addEventListener("popstate", arrive, { capture: true, once: true });
  history.go(-steps);
}
