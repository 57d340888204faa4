import { h } from "./dom.js";

/** @import { Props } from "./dom.js" */

/** The system's file chooser. Draw `input`, which is hidden, and have a button call `open`.
 * @param {string} id @param {Props} props @param {(files: File[]) => void} onPick */
export function filePicker(id, props, onPick) {
  /** @param {Event} event */
  const onchange = ({ target }) => {
    const picker = /** @type {HTMLInputElement} */ (target);
    const files = [...picker.files ?? []];
    // So that the same file can be picked again.
    picker.value = "";
    if (files.length > 0) onPick(files);
  };
  return {
    input: h("input", { id, type: "file", hidden: true, onchange, ...props }),
    open: () => document.getElementById(id)?.click(),
  };
}
