import { create } from "../../ui/dom.js";

/** The browser streams it to its downloads. Without a name, the server gives one.
 * @param {string} href @param {string} name */
export const download = (href, name = "") => create("a", { href, download: name }).click();

/** @param {File} file */
export function downloadFile(file) {
  const href = URL.createObjectURL(file);
  download(href, file.name);
  // Safari reads it only once the user has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 300_000);
}
