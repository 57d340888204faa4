import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { photoAddress } from "../recipes/photos.js";

/** @import { Line } from "../recipes/lines.js" */
/** @import { Recipe } from "../recipes/rows.js" */

const HUES = 8;

/** The first photo, over the title's initial, which shows until it loads or if it cannot.
 * @param {Recipe} recipe @param {Line[]} lines */
export function thumbnail(recipe, lines) {
  const src = lines.map(({ file }) => file && photoAddress(recipe, file, "small")).find(Boolean);
  const initial = /[\p{L}\p{N}]\p{M}*/u.exec(recipe.title)?.[0].toUpperCase();
  const sum = [...recipe.title].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  const onerror = (/** @type {Event} */ { target }) =>
    /** @type {HTMLElement} */ (target).hidden = true;
  return h(
    "span",
    {
      class: "thumbnail",
      "aria-hidden": "true",
      "data-initial": initial,
      "--turn": sum % HUES * 360 / HUES,
    },
    !initial && icon("pot"),
    src &&
      h("img", {
        key: `${recipe.id}/${src}`,
        src,
        alt: "",
        draggable: "false",
        loading: "lazy",
        onerror,
      }),
  );
}
