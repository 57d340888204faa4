import { button } from "../../ui/button.js";
import { chip } from "../../ui/chip.js";
import { drawn, h, render } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { leaveFor } from "../../ui/navigation.js";
import { notice } from "../../ui/notice.js";
import { clearToast, showToast, toasts } from "../../ui/toast.js";
import { words } from "../../words.js";
import { editorWords as text } from "../../words/editor.js";
import { screenHeader } from "../shell/header.js";
import { addBar } from "./add-bar.js";
import { Draft, MOST_ROWS } from "./draft.js";
import { fillFields } from "./field.js";
import { fillMarkdown, markdownField } from "./markdown.js";
import { draftNotices, meanwhileNotice } from "./notices.js";
import { keepingPlace } from "./place.js";
import { problemWith } from "./problems.js";
import { RowEditor } from "./row-editor.js";
import { rowsView } from "./rows-view.js";
import { recipeAddress, saveDraft } from "./saving.js";
import { startingDraft } from "./start.js";

/** @import { Session } from "../../session.js" */

/** While `untouched`, the editor follows the recipe as it syncs. `refused` shows what is wrong for
 * as long as it is, and `unstored` that the outbox did not take the save.
 * @typedef {"untouched" | "editing" | "refused" | "unstored" | "saving" | "left"} State */

export class EditorScreen {
  #session;
  #root;
  #id = new URLSearchParams(location.search).get("id");
  /** @type {State} */
  #state = "untouched";
  /** None if there is no such recipe. @type {RowEditor | undefined} */
  #editor;

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    this.#open(startingDraft(session, this.#id));
  }

  draw() {
    this.#followRecipe();
    keepingPlace(this.#root, () => this.#render());
  }

  #render() {
    const editor = this.#editor;
    const title = this.#id === null ? text.newTitle : text.editTitle;
    const actions = editor && button({ label: words.save, look: "filled" }, {
      onclick: () => this.#save(editor),
    });
    const below = editor && this.#modes(editor.draft);
    const bar = editor?.draft.outline && addBar(editor);
    document.title = words.pageTitle(title);
    render(
      this.#root,
      screenHeader(this.#session, { title, back: true, actions, below }),
      h(
        "main",
        { key: "editor", class: "screen-body editor", onfocusin: () => this.#touch() },
        editor
          ? [h("div", { key: "notices" }, this.#notices(editor.draft)), this.#content(editor)]
          : emptyState({ icon: "book", title: text.missingTitle, text: text.missing }),
      ),
      h("footer", { class: bar ? "dock" : "dock bare" }, toasts, bar),
    );
    fillFields(this.#root);
    if (editor) fillMarkdown(this.#root, editor.draft);
  }

  leave() {
    const draft = this.#editor?.draft;
    if (this.#state !== "saving") {
      // An Undo would change a draft that is no longer on show.
      clearToast();
      if (draft?.isChanged) showToast(draft.isStored ? text.draft.kept : text.draft.notKeptWhy);
    }
    this.#state = "left";
  }

  /** An upload can end after the screen was left, or opened again. */
  #redraw = () => this.#state === "left" ? this.#session.draw() : this.draw();

  /** @param {Draft | undefined} draft */
  #open(draft) {
    this.#editor = draft && new RowEditor(draft, this.#root, this.#redraw);
  }

  #touch() {
    if (this.#state === "untouched") this.#state = "editing";
  }

  #followRecipe() {
    const draft = this.#editor?.draft;
    if (this.#id === null || this.#state !== "untouched" || draft?.isChanged || draft?.upload) {
      return;
    }
    const recipe = this.#session.view.rows.get("recipe", this.#id);
    if (!recipe || recipe.revision === draft?.base) return;
    this.#open(Draft.fresh(this.#session, this.#id, draft?.mode));
  }

  /** @param {Draft} draft */
  #modes(draft) {
    /** @param {Draft["mode"]} mode */
    const choose = (mode) => {
      if (draft.upload) return showToast(text.photo[draft.upload.kind]);
      draft.switchTo(mode);
      if (draft.mode !== mode) showToast(text.tooManyRows(MOST_ROWS));
      this.draw();
    };
    return h(
      "div",
      { class: "editor-modes", role: "group", "aria-label": text.view },
      /** @type {const} */ (["rows", "markdown"]).map((mode) =>
        chip({ label: text[mode] }, {
          "aria-pressed": String(mode === draft.mode),
          onclick: () => choose(mode),
        })
      ),
    );
  }

  /** @param {Draft} draft */
  #problem(draft) {
    return this.#state === "refused" ? problemWith(draft) : undefined;
  }

  /** @param {Draft} draft */
  #notices(draft) {
    const problem = this.#problem(draft);
    const isAtTitle = problem?.about === "title" && draft.outline;
    const message = this.#state === "unstored" ? text.problems.notStored : problem?.message;
    return [
      message && !isAtTitle && notice({ title: text.problems.title, text: message }),
      this.#state !== "saving" && meanwhileNotice(this.#session, draft),
      draftNotices(draft, this.#discardButton(draft, "tinted"), this.#redraw),
    ];
  }

  /** @param {RowEditor} editor */
  #content(editor) {
    const { draft } = editor;
    const problem = this.#problem(draft);
    const photos = this.#session.view.rows.get("recipe", draft.id)?.photos;
    const titleError = problem?.about === "title" ? problem.message : undefined;
    return [
      draft.outline && rowsView(editor, draft.outline, { photos, titleError }),
      !draft.outline && markdownField(draft, this.#redraw),
      draft.isChanged && draft.restoredFrom === undefined && this.#discardButton(draft, "plain"),
    ];
  }

  /** @param {Draft} draft @param {"tinted" | "plain"} look */
  #discardButton(draft, look) {
    /** @param {Draft | undefined} next */
    const show = (next) => {
      this.#state = "editing";
      this.#open(next);
      this.draw();
    };
    const run = () => {
      draft.keep();
      show(draft);
    };
    const onclick = () => {
      draft.forget();
      show(Draft.fresh(this.#session, this.#id, draft.mode));
      showToast(text.draft.discarded, { label: words.undo, run });
    };
    return button({ label: text.draft.discard, look }, { onclick });
  }

  /** @param {RowEditor} editor */
  async #save(editor) {
    const { draft } = editor;
    if (this.#state === "saving") return;
    if (problemWith(draft)) return this.#refuse(editor, "refused");
    this.#state = "saving";
    clearToast();
    const isStored = await saveDraft(this.#session, draft);
    if (this.#state !== "saving") return;
    if (isStored) leaveFor(recipeAddress(draft.id));
    else this.#refuse(editor, "unstored");
  }

  /** @param {RowEditor} editor @param {"refused" | "unstored"} state */
  #refuse(editor, state) {
    this.#state = state;
    this.#render();
    drawn(this.#root, "notices")?.scrollIntoView({ block: "nearest" });
    if (this.#problem(editor.draft)?.about === "title") editor.focus(editor.at(-1));
  }
}
