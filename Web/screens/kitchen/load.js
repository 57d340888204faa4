import { showToast } from "../../ui/toast.js";
import { kitchen } from "../../words/kitchen.js";

/** @import { Session } from "../../session.js" */

/** Runs `open` once the rows that a launch leaves in storage have been read.
 * @param {Session} session @param {() => unknown} open */
export async function withKitchen(session, open) {
  try {
    await session.load("recipe", "meal", "batch", "movement");
  } catch {
    return showToast(kitchen.unreadable);
  }
  open();
}
