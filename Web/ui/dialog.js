import { create } from "./dom.js";

/** @import { Props } from "./dom.js" */

/** A modal dialog, in the page but not yet shown, that removes itself when it closes.
 * @param {Props} props @param {() => boolean} mayDismiss Asked on a tap outside it. */
export function createDialog(props, mayDismiss = () => true) {
  const dialog = create("dialog", props);
  // Selecting text and letting go outside also makes a click, which must not count.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => pressedOutside = event.target === dialog);
  dialog.addEventListener("click", (event) => {
    if (pressedOutside && event.target === dialog && mayDismiss()) dialog.close();
  });
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  return dialog;
}

/** For when the screen that they belong to has been left. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Everything behind this one is inert. */
export const frontDialog = () => [...document.querySelectorAll("dialog")].findLast((it) => it.open);
