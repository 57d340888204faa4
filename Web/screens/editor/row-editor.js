import { announce } from "../../ui/announce.js";
import { drawn } from "../../ui/dom.js";
import { showToast } from "../../ui/toast.js";
import { scrollerOf } from "../../ui/viewport.js";
import { words } from "../../words.js";
import { editorWords as text } from "../../words/editor.js";
import { MOST_ROWS } from "./draft.js";
import { focusField } from "./field.js";
import { withKind } from "./kinds.js";
import { isEmpty, newEntry } from "./outline.js";

/** @import { Draft } from "./draft.js" */
/** @import { TypedKind } from "./kinds.js" */
/** @import { Entry } from "./outline.js" */

/** Its kind and its first words. @param {Entry} entry */
export function nameOf({ fields }) {
  const start = ((fields.kind === "ingredient" ? fields.name : fields.text) ?? "").trim();
  return text.named(fields.kind, start.split(/\s+/, 5).join(" ").replace(/^(.{40}).+/su, "$1"));
}

/** What can be done to a draft's rows, with the focus put where the next thing will be typed. */
export class RowEditor {
  #root;
  #redraw;
  /** The row that last had the focus, which new ones go below. @type {string | undefined} */
  current;
  /** The row last typed in, which shows all its fields. It does not follow the focus to a button,
   * which would move from under the finger. @type {string | undefined} */
  opened;

  /** @param {Draft} draft @param {HTMLElement} root @param {() => void} redraw */
  constructor(draft, root, redraw) {
    this.draft = draft;
    this.#root = root;
    this.#redraw = redraw;
  }

  get rows() {
    return this.draft.outline?.rows ?? [];
  }

  /** The title counts as the row before the first. @param {string | undefined} key */
  indexOf(key) {
    return this.rows.findIndex((entry) => entry.key === key);
  }

  /** @param {number} index */
  at(index) {
    return index < 0 ? this.draft.outline?.title : this.rows.at(index);
  }

  /** Where a new row goes: below the current one, or in its place if that is still empty. */
  get opening() {
    const index = this.indexOf(this.current);
    if (index < 0) return { index: this.rows.length, unused: undefined };
    const entry = this.rows[index];
    const unused = isEmpty(entry.fields) && entry.fields.kind !== "photo" ? entry : undefined;
    return { index: unused ? index : index + 1, unused };
  }

  /** @param {number} index @param {number} count @param {Entry[]} entries */
  splice(index, count, entries) {
    const { mode } = this.draft;
    this.draft.edit(({ rows }) => ({
      rows: [...rows.slice(0, index), ...entries, ...rows.slice(index + count)],
    }));
    if (this.draft.mode !== mode) showToast(text.tooManyRows(MOST_ROWS));
    this.#redraw();
  }

  /** Puts it in the place of the row, or the title, with the same key. @param {Entry} entry */
  put(entry) {
    const index = this.indexOf(entry.key);
    if (index >= 0) return this.splice(index, 1, [entry]);
    if (entry.key !== this.draft.outline?.title.key) return;
    this.draft.edit(() => ({ title: entry }));
    this.#redraw();
  }

  /** The row stays where it is, though one above it may close. @param {string} key */
  open(key) {
    const row = drawn(this.#root, key);
    if (!row || key === this.opened) return;
    const { top } = row.getBoundingClientRect();
    this.opened = key;
    this.#redraw();
    scrollerOf(row).scrollBy(0, row.getBoundingClientRect().top - top);
  }

  /** @param {TypedKind} kind */
  add(kind) {
    const { index, unused } = this.opening;
    if (!unused) return this.insert(index, newEntry(kind));
    this.put(withKind(unused, kind));
    this.focus(unused);
  }

  /** @param {number} index @param {Entry} entry */
  insert(index, entry) {
    this.splice(index, 0, [entry]);
    this.focus(entry, 0);
  }

  /** @param {string} key @param {number} to */
  move(key, to) {
    const entry = this.rows[this.indexOf(key)];
    if (!entry || to < 0 || to >= this.rows.length) return;
    this.splice(0, this.rows.length, this.rows.filter((e) => e !== entry).toSpliced(to, 0, entry));
    this.reveal(key);
    announce(text.moved(to + 1, this.rows.length));
  }

  /** @param {string} key */
  remove(key) {
    const index = this.indexOf(key);
    if (index < 0) return;
    const entry = this.rows[index];
    this.splice(index, 1, []);
    if (isEmpty(entry.fields)) return announce(text.removed(nameOf(entry)));
    const run = () => this.splice(index, 0, [entry]);
    showToast(text.removed(nameOf(entry)), { label: words.undo, run });
  }

  /** @param {string} key */
  reveal(key) {
    drawn(this.#root, key)?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Entry | undefined} entry @param {number} [caret] In its first field. Without one, the
   * caret goes to the end of all that the row says. */
  focus(entry, caret) {
    const fields = [...(entry && drawn(this.#root, entry.key))?.querySelectorAll("textarea") ?? []];
    const last = caret === undefined ? fields.findLast(({ value }) => value) : undefined;
    focusField(last ?? fields[0], caret);
    if (entry?.fields.kind === "ingredient") this.reveal(entry.key);
  }
}
