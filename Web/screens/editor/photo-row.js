import { announce } from "../../ui/announce.js";
import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { fieldError } from "../../ui/field.js";
import { editorWords } from "../../words/editor.js";
import { photoAddress, uploadPhoto } from "../recipes/photos.js";
import { edited, newEntry } from "./outline.js";

/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Entry, Upload } from "./outline.js" */
/** @import { RowEditor } from "./row-editor.js" */

const text = editorWords.photo;

/** One at a time, so that the first is there soon on a poor signal.
 * @param {RowEditor} editor @param {File[]} files */
export async function addPhotos(editor, files) {
  if (files.length === 0) return;
  const entries = files.map((file) => sending(newEntry("photo"), file));
  const { index, unused } = editor.opening;
  editor.current = entries.at(-1)?.key;
  editor.splice(index, unused ? 1 : 0, entries);
  editor.reveal(entries[0].key);
  for (const [at, entry] of entries.entries()) await send(editor, entry, files[at]);
}

/** @param {Entry} entry @param {File} file @returns {Entry} */
const sending = (entry, file) => ({ ...entry, upload: { kind: "sending", file } });

/** Its row may be removed at any time. @param {RowEditor} editor @param {Entry} entry
 * @param {File} file */
async function send(editor, entry, file) {
  if (editor.indexOf(entry.key) < 0) return;
  editor.put(sending(entry, file));
  try {
    editor.put({ ...edited(entry, { file: await uploadPhoto(file) }), upload: undefined });
    announce(text.uploaded);
  } catch (error) {
    const { message } = /** @type {Error} */ (error);
    editor.put({ ...entry, upload: { kind: "failed", file, message } });
  }
}

/** Stands in for a photo that is not on the server.
 * @param {RowEditor} editor @param {Entry} entry @param {Upload} upload */
export function uploadView(editor, entry, upload) {
  const { name } = upload.file;
  const onclick = () => send(editor, entry, upload.file);
  return h(
    "div",
    { class: "upload" },
    upload.kind === "sending"
      ? h("label", {}, h("small", {}, text.uploading(name)), h("progress"))
      : [
        h("small", { dir: "auto" }, name),
        fieldError(upload.message),
        h(
          "div",
          { class: "ways" },
          button({ label: text.retry, look: "tinted" }, { onclick }),
          button({ label: editorWords.remove, look: "plain" }, {
            onclick: () => editor.remove(entry.key),
          }),
        ),
      ],
  );
}

/** The photo, or its name if it came without its picture.
 * @param {Recipe["photos"]} photos @param {string} file */
export function picture(photos, file) {
  const src = photoAddress({ photos }, file, "small");
  if (!src) return h("small", { class: "picture", dir: "auto" }, file);
  return h("img", { class: "picture", src, alt: "", draggable: "false" });
}
