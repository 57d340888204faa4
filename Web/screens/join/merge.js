import { notice } from "../../ui/notice.js";
import { words } from "../../words.js";

/** Only the server knows whose invite it is, so this speaks of "if".
 * @param {string | undefined} name Of the member that this device is signed in as. */
export const mergeWarning = (name) =>
  notice({ title: words.join.signedInAs(name), text: words.join.merge });
