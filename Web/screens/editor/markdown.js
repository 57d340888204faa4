import { drawn, h } from "../../ui/dom.js";
import { editorWords as text } from "../../words/editor.js";
import { withLineEndsOf } from "./line-ends.js";
import { LINE_END } from "./outline.js";

/** @import { Draft } from "./draft.js" */

/** The whole text in one box. @param {Draft} draft @param {() => void} redraw */
export const markdownField = (draft, redraw) =>
  h("textarea", {
    key: "markdown",
    class: "card markdown",
    dir: "auto",
    "aria-label": text.markdown,
    placeholder: text.markdownHint,
    /** @param {Event} event */
    oninput({ target }) {
      const { value } = /** @type {HTMLTextAreaElement} */ (target);
      draft.setMarkdown(withLineEndsOf(draft.text, value));
      redraw();
    },
  });

/** Call it after drawing. It touches the box only if something but typing has changed the text.
 * @param {Element} root @param {Draft} draft */
export function fillMarkdown(root, draft) {
  const field = drawn(root, "markdown");
  if (!(field instanceof HTMLTextAreaElement)) return;
  const value = draft.text.replace(LINE_END, "\n");
  if (field.value !== value) field.value = value;
}
