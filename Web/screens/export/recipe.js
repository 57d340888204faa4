import { showToast } from "../../ui/toast.js";
import { exporting as text } from "../../words/export.js";
import { nameOf } from "../cooking/commands.js";
import { readLines } from "../recipes/lines.js";
import { photoAddress } from "../recipes/photos.js";
import { downloadFile } from "./download.js";
import { fileNameOf } from "./file-name.js";

/** @import { Session } from "../../session.js" */
/** @import { Recipe } from "../recipes/rows.js" */

const PATIENCE = 120_000;

/** Hands a recipe on as its text, or as a zip with its photos, which only the server can make.
 * @param {Session} session @param {Recipe} recipe */
export async function shareRecipe(session, recipe) {
  const name = fileNameOf(nameOf(recipe));
  // With a type of text, some browsers would add ".txt" to the name.
  const type = "application/octet-stream";
  const run = () => handOn(new File([recipe.text], `${name}.recipe`, { type }));
  const hasPhotos = readLines(recipe.text)
    .some(({ file }) => file && photoAddress(recipe, file, "small"));
  if (!hasPhotos) return run();
  if (session.view.waiting > 0) await session.sync();
  const packed = await fetchPacked(recipe.id);
  if (!packed) return showToast(text.photosOffline, { label: text.withoutPhotos, run });
  if (packed.type !== "application/zip") return run();
  return handOn(new File([packed], `${name}.recipepackage.zip`, { type: packed.type }));
}

/** @param {string} id */
async function fetchPacked(id) {
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(`/api/v1/recipes/${encodeURIComponent(id)}/file`, { signal });
    return response.ok ? await response.blob() : undefined;
  } catch {
    return;
  }
}

/** Chromium's share sheet takes only some kinds of file, and says so only when it is tried.
 * @param {File} file */
async function handOn(file) {
  try {
    if (navigator.canShare?.({ files: [file] })) return await navigator.share({ files: [file] });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
  }
  downloadFile(file);
  showToast(text.downloaded(file.name));
}
