// Makes Back close a sheet or menu before it leaves the screen. Opening one adds a spare entry to
// the history, at the same address. Closing it by other means leaves the entry there for the next
// one, since `history.back()` is asynchronous and would race with whatever the menu led to.

/** Android's Back already closes a dialog. */
const IS_NATIVE = "CloseWatcher" in globalThis && navigator.userAgent.includes("Android");

const spareAddress = () => history.state?.spare ? location.href : undefined;
let leaving = spareAddress();

/** Makes sure that the next Back stays on this screen. */
export function catchBack() {
  if (IS_NATIVE || history.state?.spare) return;
  history.pushState({ ...history.state, spare: true }, "");
  leaving = spareAddress();
}

/** The screens never hear of a Back that was caught.
 * @param {() => boolean} use Returns false if there was nothing to close, so that Back goes on. */
export function onCaughtBack(use) {
  addEventListener("popstate", (event) => {
    const caught = event.isTrusted && leaving === location.href && !history.state?.spare;
    leaving = spareAddress();
    if (!caught) return;
    event.stopImmediatePropagation();
    if (!use()) history.back();
  }, { capture: true });
}
