import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { showSheet } from "../../ui/sheet.js";
import { cooking as text } from "../../words/cooking.js";
import { photoAddress } from "../recipes/photos.js";

/** @import { Recipe } from "../recipes/rows.js" */
/** @import { Entry } from "./outline.js" */

/** Its frame has a fixed shape, so that nothing moves when the picture arrives.
 * @param {Pick<Recipe, "photos">} recipe @param {Entry} photo
 * @param {"cover" | "inline"} place */
export function figure(recipe, { key: line, file = "", text: caption }, place) {
  const src = photoAddress(recipe, file, "medium");
  const name = caption || text.photo;
  const key = `${place}/${line}`;
  const enlarge = () =>
    showSheet({
      title: name,
      content: h("img", { class: "enlarged", src: photoAddress(recipe, file, "large"), alt: name }),
    });
  return h(
    "figure",
    { key, "data-key": key, class: place },
    src && h(
      "button",
      { type: "button", "aria-label": text.enlarge(name), onclick: enlarge },
      h("img", { src, alt: "", onload: noteOutcome, onerror: noteOutcome }),
    ),
    h("p", { class: "missing" }, icon("photo"), text.photoMissing),
    caption && h("figcaption", { dir: "auto" }, caption),
  );
}

/** @param {Event} event */
function noteOutcome({ type, target }) {
  const frame = /** @type {Element} */ (target).parentElement;
  if (frame) frame.hidden = type === "error";
}
