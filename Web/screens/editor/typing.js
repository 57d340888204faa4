// What keys and pastes do in the title and the rows.

import { focusField } from "./field.js";
import { kindBeside, pastedRows } from "./kinds.js";
import { edited, isEmpty, newEntry } from "./outline.js";

/** @import { Entry } from "./outline.js" */
/** @import { RowEditor } from "./row-editor.js" */

/** A field, and the row that it is in. The title's index is -1.
 * @typedef {{editor: RowEditor, entry: Entry, index: number, field: HTMLTextAreaElement}} Place */

/** The listeners of a row's fields. @param {RowEditor} editor @param {Entry} entry */
export function typingIn(editor, entry) {
  /** @param {Event} event @returns {Place} */
  const placeOf = ({ target }) => {
    const field = /** @type {HTMLTextAreaElement} */ (target);
    return { editor, entry, index: editor.indexOf(entry.key), field };
  };
  // A row's own keys, long press and right click would take those of text away.
  const keepFromRow = (/** @type {Event} */ event) => event.stopPropagation();
  return {
    onfocus: () => editor.open(entry.key),
    onpointerdown: keepFromRow,
    oncontextmenu: keepFromRow,
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      keepFromRow(event);
      if (!event.isComposing && press(placeOf(event), event)) event.preventDefault();
    },
    /** Unlike `keydown`, this comes from every phone's keyboard, and never for the Enter that ends
     * a composition. @param {InputEvent} event */
    onbeforeinput(event) {
      if (!["insertLineBreak", "insertParagraph"].includes(event.inputType)) return;
      event.preventDefault();
      enter(placeOf(event));
    },
    /** @param {InputEvent} event */
    oninput(event) {
      const place = placeOf(event);
      const { name, value } = place.field;
      if (value.includes("\n") && !event.isComposing) spread(place);
      else editor.put(edited(entry, { [name]: value }));
    },
  };
}

/** @param {Place} place */
function enter({ editor, entry, index, field }) {
  const { fields } = entry;
  if (index < 0) return editor.at(0) ? editor.focus(editor.at(0), 0) : editor.add("ingredient");
  const next = newEntry(kindBeside(fields));
  const [before, after] = [
    field.value.slice(0, field.selectionStart),
    field.value.slice(field.selectionEnd),
  ];
  if (!before && after && ["name", "text"].includes(field.name)) return editor.insert(index, next);
  if (!after || ["ingredient", "photo"].includes(fields.kind)) {
    return editor.insert(index + 1, next);
  }
  editor.put(edited(entry, { text: before.trimEnd() }));
  editor.insert(index + 1, edited(next, { text: after.trimStart() }));
}

/** Makes rows of the lines that a paste, a drop or dictation has put in one field.
 * @param {Place} place */
function spread({ editor, entry, index, field }) {
  const lines = field.value.trimStart().split("\n");
  const title = editor.at(-1) ?? entry;
  const isUnused = index >= 0 && isEmpty(entry.fields);
  if (index < 0 || isUnused && isEmpty(title.fields) && lines[0].startsWith("# ")) {
    editor.put(edited(title, { text: lines.shift()?.replace(/^#+\s+/, "") }));
  } else if (!isUnused) editor.put(edited(entry, { [field.name]: lines.shift() }));
  const rows = pastedRows(lines.join("\n"), index < 0 ? "title" : kindBeside(entry.fields));
  // The new rows come before the old one goes, so that the keyboard never drops.
  editor.splice(index + 1, 0, rows);
  editor.focus(rows.at(-1));
  if (isUnused && rows.length > 0) editor.splice(index, 1, []);
}

/** Returns whether the key was used. @param {Place} place @param {KeyboardEvent} event */
function press(place, { key, altKey, shiftKey, ctrlKey, metaKey, repeat }) {
  const { editor, entry, index, field } = place;
  if (shiftKey || ctrlKey || metaKey) return false;
  // A key that is held down would eat row after row.
  if (key === "Backspace") return field.value === "" && !repeat && erase(place);
  const step = { ArrowUp: -1, ArrowDown: 1 }[key];
  if (!step) return false;
  if (altKey) {
    editor.move(entry.key, index + step);
    return true;
  }
  const edge = step < 0 ? 0 : field.value.length;
  if (field.selectionStart !== edge || field.selectionEnd !== edge) return false;
  editor.focus(editor.at(index + step), step < 0 ? 0 : undefined);
  return true;
}

/** Backspace with nothing left to delete. @param {Place} place */
function erase({ editor, entry, index, field }) {
  if (index >= 0 && isEmpty(entry.fields)) {
    editor.focus(editor.at(index - 1));
    editor.remove(entry.key);
    return true;
  }
  const before = field.parentElement?.previousElementSibling?.querySelector("textarea");
  if (before) focusField(before);
  return Boolean(before);
}
