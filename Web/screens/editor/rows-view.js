import { iconButton } from "../../ui/button.js";
import { h, memo } from "../../ui/dom.js";
import { reorderable } from "../../ui/drag.js";
import { fieldError } from "../../ui/field.js";
import { icon } from "../../ui/icons.js";
import { openMenu } from "../../ui/menu.js";
import { editorWords as text } from "../../words/editor.js";
import { growingField } from "./field.js";
import { fieldNames, isEmpty } from "./outline.js";
import { picture, uploadView } from "./photo-row.js";
import { nameOf } from "./row-editor.js";
import { ICONS, rowMenu } from "./row-menu.js";
import { typingIn } from "./typing.js";

/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Entry, FieldName, Outline } from "./outline.js" */
/** @import { RowEditor } from "./row-editor.js" */

/** @param {RowEditor} editor @param {Outline} outline
 * @param {{photos?: Recipe["photos"], titleError?: string}} options */
export const rowsView = (editor, { title, rows }, { photos, titleError }) => [
  h(
    "div",
    { key: title.key, class: "card title-field" },
    growingField("text", text.title, title.fields.text, {
      ...typingIn(editor, title),
      "aria-invalid": titleError && "true",
      onfocusin: () => editor.current = undefined,
    }),
  ),
  fieldError(titleError),
  rows.length === 0 ? h("p", { class: "hint" }, text.hint) : h(
    "ul",
    { key: "entries", class: "card entries", ...draggedByGrips(editor) },
    rows.map((entry) =>
      memo(
        entry.key,
        [editor, entry, photos, entry.key === editor.opened],
        () => rowView(editor, entry, photos ?? {}),
      )
    ),
  ),
];

/** The rest of a row is text to select. @param {RowEditor} editor */
const draggedByGrips = (editor) => reorderable((key, index) => editor.move(key, index), ".grip");

/** @param {RowEditor} editor @param {Entry} entry @param {Recipe["photos"]} photos */
function rowView(editor, entry, photos) {
  const { key, fields, upload } = entry;
  const kind = /** @type {keyof typeof ICONS} */ (fields.kind);
  const label = text.options(nameOf(entry));
  /** @param {FieldName} name */
  const field = (name) => {
    const own = kind === "photo" ? text.caption : text.kinds[kind];
    const label = name === "amount" || name === "preparation" ? text[name] : own;
    return growingField(name, label, fields[name] ?? "", typingIn(editor, entry));
  };
  return h(
    "li",
    {
      "data-key": key,
      "data-kind": kind,
      "data-empty": isEmpty(fields),
      "data-open": key === editor.opened,
      class: "row",
      onfocusin: () => editor.current = key,
    },
    iconButton({ label, look: "plain", icon: ICONS[kind] }, {
      "aria-haspopup": "menu",
      onclick: (/** @type {Event} */ event) => openMenu(event, label, rowMenu(editor, entry)),
    }),
    h(
      "div",
      { class: "fields" },
      fields.file && picture(photos, fields.file),
      upload ? uploadView(editor, entry, upload) : fieldNames(fields).map(field),
    ),
    h("span", { class: "grip" }, icon("grip")),
  );
}
