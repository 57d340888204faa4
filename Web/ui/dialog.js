// What sheets and menus have in common.

import { catchBack, onCaughtBack } from "./back.js";
import { create } from "./dom.js";

/** @import { Props } from "./dom.js" */

/** A modal dialog, in the page but not yet shown, that removes itself when it closes. Escape and
 * Back send it `cancel`, which it may prevent.
 * @param {Props} props @param {() => boolean} closesOnTapOutside */
export function createDialog(props, closesOnTapOutside = () => true) {
  const dialog = create("dialog", props);
  // Selecting text and letting go outside also makes a click, which must not count.
  let pressedOutside = false;
  /** @param {Event} event */
  const onTap = (event) => {
    if (!pressedOutside || event.target !== dialog) return;
    event.preventDefault();
    if (closesOnTapOutside()) dialog.close();
  };
  dialog.addEventListener("pointerdown", (event) => pressedOutside = event.target === dialog);
  dialog.addEventListener("click", onTap);
  dialog.addEventListener("contextmenu", onTap);
  dialog.addEventListener("close", async () => {
    dialog.inert = true;
    dialog.ariaHidden = "true";
    await Promise.allSettled(dialog.getAnimations().map((leaving) => leaving.finished));
    dialog.remove();
  });
  document.body.append(dialog);
  catchBack();
  return dialog;
}

/** Closes it, unless it objects. @param {HTMLDialogElement} dialog */
export function askToClose(dialog) {
  if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
}

/** For when the screen that they belong to has been left. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** Everything behind this one is inert. */
export const frontDialog = () => [...document.querySelectorAll("dialog")].findLast((it) => it.open);

onCaughtBack(() => {
  const front = frontDialog();
  if (front) askToClose(front);
  if (frontDialog()) catchBack();
  return front !== undefined;
});

// Left to the browser, a second Escape would close a sheet that objects.
document.addEventListener("keydown", (event) => {
  const front = event.key === "Escape" && frontDialog();
  if (!front || event.defaultPrevented || event.isComposing) return;
  event.preventDefault();
  askToClose(front);
});
