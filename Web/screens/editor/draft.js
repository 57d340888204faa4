import { readOutline, writeOutline } from "./outline.js";
import { forgetDraft, storedDrafts, storeDraft } from "./stored-drafts.js";

/** @import { Session } from "../../session.js" */
/** @import { Outline } from "./outline.js" */
/** @import { Stored } from "./stored-drafts.js" */

/** More text boxes than this would make a phone crawl. */
export const MOST_ROWS = 1000;

/** Drafts that storage does not hold in full: it had no room, or a photo is not uploaded yet. They
 * outlast the screen, though not the page. @type {Set<Draft>} */
const inMemory = new Set();

/** @param {Event} event */
const warnOfLoss = (event) => event.preventDefault();

/** A recipe while it is edited. Every change to it is stored at once. */
export class Draft {
  /** The rows, unless it is edited as Markdown. @type {Outline | undefined} */
  outline;
  /** Whether storage took its last change. */
  isStored = true;
  /** When it was last changed, if that was on an earlier visit. @type {number | undefined} */
  restoredFrom;
  #original;
  #at = Date.now();

  /** @param {Omit<Stored, "at">} start @param {string | undefined} original The text of `base`. */
  constructor({ id, base, text, mode }, original) {
    this.id = id;
    this.base = base;
    this.text = text;
    this.#original = original;
    if (mode === "rows") this.#hold(readOutline(text));
  }

  /** The recipe as it is now, or a blank one. Undefined if there is no such recipe.
   * @param {Session} session @param {string | null} id @param {Stored["mode"]} mode */
  static fresh(session, id, mode = "rows") {
    if (id === null) return new Draft({ id: session.newId(), text: "", mode }, "");
    const recipe = session.view.rows.get("recipe", id);
    return recipe && new Draft({ id, base: recipe.revision, text: recipe.text, mode }, recipe.text);
  }

  /** The draft that was left of a recipe, or without an id the latest of a new one.
   * @param {Session} session @param {string | null} id */
  static restored({ view: { rows } }, id) {
    /** @param {{id: string, base?: string}} draft */
    const isWanted = (draft) => id === null ? !draft.base : draft.id === id;
    const held = [...inMemory].findLast(isWanted);
    if (held) return Object.assign(held, { restoredFrom: held.#at });
    for (const stored of storedDrafts().filter(isWanted)) {
      const recipe = rows.get("recipe", stored.id);
      // The page may have been closed between saving and forgetting.
      if (recipe?.state === "kept" && recipe.text === stored.text) {
        forgetDraft(stored.id);
        continue;
      }
      const { base } = stored;
      const begun = recipe?.revision === base ? recipe : rows.get("recipeVersion", base ?? "");
      const draft = new Draft(stored, base ? begun?.text : "");
      draft.restoredFrom = draft.#at = stored.at;
      return draft;
    }
  }

  /** @returns {Stored["mode"]} */
  get mode() {
    return this.outline ? "rows" : "markdown";
  }

  get isChanged() {
    return this.text !== this.#original;
  }

  /** That of the first photo which is not on the server. */
  get upload() {
    return this.outline?.rows.find(({ upload }) => upload)?.upload;
  }

  /** With too many rows it stays Markdown. @param {Stored["mode"]} mode */
  switchTo(mode) {
    if (mode === this.mode) return;
    this.#hold(mode === "rows" ? readOutline(this.text) : undefined);
    if (this.isChanged) this.keep();
  }

  /** @param {string} text */
  setMarkdown(text) {
    this.text = text;
    this.keep();
  }

  /** It also works on Markdown, where the rows are read anew and have other keys.
   * @param {(outline: Outline) => Partial<Outline>} change */
  edit(change) {
    const before = this.outline ?? readOutline(this.text);
    const after = { ...before, ...change(before) };
    this.text = writeOutline(after);
    if (this.outline) this.#hold(after);
    this.keep();
  }

  /** For what was typed while a save was being stored.
   * @param {string | undefined} base @param {string} original */
  continueFrom(base, original) {
    this.base = base;
    this.#original = original;
    this.keep();
  }

  keep() {
    const { id, base, text, mode } = this;
    this.#at = Date.now();
    if (!this.isChanged) forgetDraft(id);
    this.isStored = !this.isChanged || storeDraft({ id, base, text, mode, at: this.#at });
    this.#keepInMemory(!this.isStored || this.upload !== undefined);
  }

  /** Uploads that are under way then find no row, and so cannot bring it back. */
  forget() {
    if (this.outline) this.outline.rows = this.outline.rows.filter(({ upload }) => !upload);
    forgetDraft(this.id);
    this.#keepInMemory(false);
  }

  /** @param {Outline | undefined} outline */
  #hold(outline) {
    this.outline = outline && outline.rows.length <= MOST_ROWS ? outline : undefined;
  }

  /** @param {boolean} isNeeded */
  #keepInMemory(isNeeded) {
    if (isNeeded) inMemory.add(this);
    else inMemory.delete(this);
    if (inMemory.size > 0) addEventListener("beforeunload", warnOfLoss);
    else removeEventListener("beforeunload", warnOfLoss);
  }
}
