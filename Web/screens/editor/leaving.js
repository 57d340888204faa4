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
  // A menu or a sheet leaves a spare entry on top of the screen's own; see ui/back.js.
  if (cameFromApp) return stepBack(spare ? 2 : 1, () => show("pushState"));
  show("replaceState");
  if (spare) stepBack(1, () => show("replaceState"));
}

/** @param {number} steps @param {() => void} arrive Runs before the screen there has been painted. */
function stepBack(steps, arrive) {
  addEventListener("popstate", arrive, { once: true });
  history.go(-steps);
}
