import { editorWords } from "../../words/editor.js";
import { readLines } from "../recipes/lines.js";
import { MOST_RECIPE_BYTES } from "../recipes/rows.js";

/** @import { Draft } from "./draft.js" */

/** Why a draft cannot be saved as it is.
 * @param {Draft} draft @returns {{about: "title" | "recipe", message: string} | undefined} */
export function problemWith({ text, mode, upload }) {
  const { problems, photo } = editorWords;
  if (new TextEncoder().encode(text).length > MOST_RECIPE_BYTES) {
    return { about: "recipe", message: problems.tooLarge };
  }
  const first = readLines(text).find(({ kind }) => kind !== "blank");
  if (first?.kind !== "title" || first.text === "") {
    return { about: "title", message: mode === "rows" ? problems.noTitle : problems.noTitleLine };
  }
  return upload && { about: "recipe", message: photo[upload.kind] };
}
