// Holds back whatever the first screen can do without. It goes by way of the document, because the
// app and `start.js` each have their own copy of this module.

import { afterPaint } from "../ui/paint.js";

const MARK = "data-shown";
/** For an app that fails to start, or whose first sync stalls. */
const PATIENCE = 10_000;

export const isShown = () => document.documentElement.hasAttribute(MARK);

/** Resolves once the first screen has been painted. @returns {Promise<unknown>} */
export const whenShown = () =>
  new Promise((resolve) => {
    if (isShown()) return resolve(undefined);
    addEventListener(MARK, resolve, { once: true });
    setTimeout(resolve, PATIENCE);
  });

/** For when a screen is being drawn. */
export async function markShown() {
  if (isShown()) return;
  await afterPaint();
  document.documentElement.toggleAttribute(MARK, true);
  dispatchEvent(new Event(MARK));
}
