import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { filePicker } from "../../ui/file-picker.js";
import { editorWords as text } from "../../words/editor.js";
import { TYPED_KINDS } from "./kinds.js";
import { addPhotos } from "./photo-row.js";
import { ICONS } from "./row-menu.js";

/** @import { RowEditor } from "./row-editor.js" */

/** A button for each kind of row. @param {RowEditor} editor */
export function addBar(editor) {
  /** @param {keyof typeof ICONS} kind @param {() => void} onclick */
  const adder = (kind, onclick) =>
    button({ label: text.kinds[kind], look: "plain", icon: ICONS[kind] }, {
      "aria-label": text.add(kind),
      onclick,
    });
  const accepted = { accept: "image/*,.heic", multiple: true };
  const picker = filePicker("photo-picker", accepted, (files) => addPhotos(editor, files));
  return h(
    "div",
    {
      class: "add-rows",
      role: "group",
      "aria-label": text.addRow,
      // Leaves the focus, and with it the keyboard, where it is.
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    },
    TYPED_KINDS.map((kind) => adder(kind, () => editor.add(kind))),
    adder("photo", picker.open),
    picker.input,
  );
}
