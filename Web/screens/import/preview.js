import { button } from "../../ui/button.js";
import { chip } from "../../ui/chip.js";
import { h } from "../../ui/dom.js";
import { fieldError } from "../../ui/field.js";
import { leaveFor } from "../../ui/navigation.js";
import { notice } from "../../ui/notice.js";
import { clearToast, showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { importing } from "../../words/import.js";
import { nameOf } from "../cooking/commands.js";
import { recipeAddress, saving } from "../editor/saving.js";
import { editNewRecipe } from "../editor/start.js";
import { MOST_RECIPE_BYTES } from "../recipes/rows.js";
import { layout } from "./draft.js";
import { linesView } from "./lines.js";
import { recipeView } from "./recipe-view.js";
import { server, whyNot } from "./server.js";
import { toListInstead } from "./ways.js";

/** @import { Session } from "../../session.js" */
/** @import { Outcome } from "../household/server.js" */
/** @import { Draft, KeptPreview } from "./draft.js" */
/** @import { GuessedLine, Preview } from "./server.js" */

const text = importing.preview;

/** The recipe as it will look, before anything is saved. */
export class PreviewPage {
  #session;
  #draft;
  #preview;
  /** @type {"lines" | "recipe"} */
  #shown;
  /** @type {{kind: "looking", error?: string} | {kind: "leaving"}} */
  #state = { kind: "looking" };

  /** @param {Session} session @param {Draft} draft @param {KeptPreview} preview */
  constructor(session, draft, preview) {
    this.#session = session;
    this.#draft = draft;
    this.#preview = preview;
    this.#shown = preview.lines ? "lines" : "recipe";
    this.#refresh();
  }

  /** @returns {import("./screen.js").Parts} */
  parts() {
    const { lines, warnings, duplicateOf } = this.#preview;
    const { typed, page } = this.#draft.source;
    const main = h(
      "main",
      { key: `preview/${this.#shown}`, class: "screen-body recipe-preview" },
      h(
        "div",
        { class: "recipe" },
        duplicateOf && this.#duplicateNotice(duplicateOf),
        warnings.length > 0 && notice({ title: text.warnings, items: warnings }),
        lines && this.#shown === "lines"
          ? linesView(lines, (lines) => this.#correct(lines))
          : recipeView(this.#preview[layout.value]),
      ),
      typed && page && !lines &&
        button({ label: text.asText, look: "plain" }, { onclick: () => this.#readAsText() }),
      toListInstead(this.#draft),
    );
    return { title: text.title, below: this.#modes(), main, dock: this.#dock() };
  }

  #modes() {
    /** @param {string} label @param {boolean} isOn @param {() => void} choose */
    const mode = (label, isOn, choose) =>
      chip({ label }, {
        "aria-pressed": String(isOn),
        onclick: () => {
          choose();
          this.#session.draw();
        },
      });
    return h(
      "div",
      { class: "segments", role: "group", "aria-label": text.shownAs },
      this.#preview.lines && mode(text.lines, this.#shown === "lines", () => this.#shown = "lines"),
      /** @type {const} */ (["beside", "classic"]).map((each) =>
        mode(text.layouts[each], this.#shown === "recipe" && layout.value === each, () => {
          this.#shown = "recipe";
          layout.value = each;
          this.#refresh();
        })
      ),
    );
  }

  #dock() {
    const save = this.#preview.duplicateOf ? text.saveAnyway : words.save;
    return [
      this.#state.kind === "looking" && fieldError(this.#state.error),
      h(
        "div",
        { class: "actions" },
        button({ label: text.edit, look: "tinted" }, { onclick: () => this.#leave(this.#edit) }),
        button({ label: save, look: "filled" }, { onclick: () => this.#leave(this.#save) }),
      ),
    ];
  }

  /** @param {string} id */
  #duplicateNotice(id) {
    const recipe = this.#session.view.rows.get("recipe", id);
    const onclick = () => {
      this.#draft.finish();
      leaveFor(recipeAddress(id));
    };
    return notice({
      tone: "advice",
      title: text.duplicate,
      text: recipe && nameOf(recipe),
      actions: button({ label: text.openDuplicate, look: "tinted" }, { onclick }),
    });
  }

  /** @param {KeptPreview} preview */
  #put(preview) {
    if (this.#draft.preview === this.#preview) this.#draft.preview = preview;
    this.#preview = preview;
    this.#session.draw();
  }

  /** @param {string} [error] */
  #say(error) {
    this.#state = { kind: "looking", error };
    this.#session.draw();
  }

  /** @param {GuessedLine[]} lines */
  #correct(lines) {
    this.#put({ ...this.#preview, lines, isStale: true });
    this.#refresh();
  }

  /** Resolves with whether the texts now follow the lines. */
  async #refresh() {
    const { lines, url, isStale } = this.#preview;
    if (!isStale || !lines) return true;
    const outcome = await server.previewLines(lines, url);
    if (this.#preview.lines === lines) this.#take(outcome, { lines, url });
    return !this.#preview.isStale;
  }

  async #readAsText() {
    const { typed, url } = this.#draft.source;
    const outcome = await server.preview(typed, url);
    if (outcome.kind === "done" && outcome.body.lines) this.#shown = "lines";
    this.#take(outcome, { url });
  }

  /** @param {Outcome<Preview>} outcome @param {Partial<KeptPreview>} own */
  #take(outcome, own) {
    if (outcome.kind !== "done") return this.#say(whyNot(outcome));
    if (this.#state.kind === "looking") this.#state = { kind: "looking" };
    this.#put({ ...outcome.body, ...own });
  }

  /** @param {(markdown: string) => Promise<string | undefined> | undefined} go Gives what went
   * wrong. */
  async #leave(go) {
    if (this.#state.kind === "leaving") return;
    this.#state = { kind: "leaving" };
    clearToast();
    if (!await this.#refresh()) {
      if (this.#state.kind === "leaving") this.#say();
      return;
    }
    const error = await go(this.#preview[layout.value]);
    if (error) this.#say(error);
  }

  /** The import stays in hand until the editor has saved it. @param {string} markdown */
  #edit = (markdown) => {
    this.#draft.preview = { ...this.#preview, editedAs: editNewRecipe(this.#session, markdown) };
    return undefined;
  };

  /** @param {string} markdown */
  #save = async (markdown) => {
    if (new Blob([markdown]).size > MOST_RECIPE_BYTES) return text.tooLong;
    const id = this.#session.newId();
    if (!await this.#session.submit([saving(id, markdown, undefined)])) return words.notSaved;
    this.#draft.finish();
    leaveFor(recipeAddress(id));
    showToast(text.saved(this.#preview.title));
  };
}
