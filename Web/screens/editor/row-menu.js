import { editorWords as text } from "../../words/editor.js";
import { action } from "../list/line-menu.js";
import { kindBeside, TYPED_KINDS, withKind } from "./kinds.js";
import { newEntry } from "./outline.js";

/** @import { MenuItem } from "../../ui/menu.js" */
/** @import { Entry } from "./outline.js" */
/** @import { RowEditor } from "./row-editor.js" */

export const ICONS = /** @type {const} */ ({
  ingredient: "basket",
  step: "text",
  header: "heading",
  note: "note",
  photo: "photo",
});

/** @param {RowEditor} editor @param {Entry} entry @returns {MenuItem[][]} */
export function rowMenu(editor, entry) {
  const { key, fields } = entry;
  const index = editor.indexOf(key);
  /** @param {number} at */
  const addAt = (at) => () => editor.insert(at, newEntry(kindBeside(fields)));
  const moves = [
    index > 0 && action("up", text.moveUp, () => editor.move(key, index - 1)),
    editor.at(index + 1) && action("down", text.moveDown, () => editor.move(key, index + 1)),
  ];
  return [
    fields.kind === "photo" ? [] : TYPED_KINDS.map((kind) => ({
      kind: "choice",
      label: text.kinds[kind],
      chosen: kind === fields.kind,
      run: () => editor.put(withKind(entry, kind)),
    })),
    [action("plus", text.addAbove, addAt(index)), action("plus", text.addBelow, addAt(index + 1))],
    moves.flatMap((move) => move || []),
    [{ kind: "danger", icon: "bin", label: text.remove, run: () => editor.remove(key) }],
  ];
}
