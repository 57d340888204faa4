import { copyField } from "../../ui/copy.js";
import { showSheet } from "../../ui/sheet.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { setPrintable } from "./print.js";
import { asText } from "./text.js";

/** @import { Store } from "../../sync/protocol.js" */
/** @import { Line } from "../list/lines.js" */

/** @param {Store} store @param {Line[]} lines */
export function printList(store, lines) {
  setPrintable({ store, lines });
  print();
}

/** Hands on what is left to get, by the best way that this browser has.
 * @param {Store} store @param {Line[]} lines */
export async function shareList(store, lines) {
  const left = lines.filter((line) => !line.checked);
  if (left.length === 0) return showToast(words.sharing.nothing);
  const text = asText(left);
  if (await share(text)) return;
  if (await copy(text)) return showToast(words.sharing.copied(left.length));
  const content = copyField({ kind: "text", label: words.sharing.text, value: text });
  showSheet({ title: store.name, content });
}

/** Whether the system's sheet came up, even if it was then closed. @param {string} text */
async function share(text) {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/** @param {string} text */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
