import { ago, counted, DAY, numeral } from "./grammar.js";

/** @type {Intl.DateTimeFormat | undefined} */
let dates;

/** @param {number} at */
function when(at) {
  if (Date.now() - at < DAY) return ago(Date.now() - at);
  const date = new Date(at);
  if (Number.isNaN(date.getTime())) return "long ago";
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(date);
}

export const editorWords = {
  newTitle: "New recipe",
  editTitle: "Edit recipe",
  title: "Title",
  view: "Edit as",
  rows: "Rows",
  markdown: "Markdown",
  markdownHint: "# Title\n\n- Flour | 2 cups | sifted\n\nA step.\n\n## A header\n\n> A note. #tag",
  hint:
    "Add rows with the buttons below, or paste a whole recipe. Ingredients are best just above the step that uses them.",
  missingTitle: "No such recipe",
  missing: "It has not reached this device, or belongs to another household.",

  kinds: {
    ingredient: "Ingredient",
    step: "Step",
    header: "Header",
    note: "Note",
    photo: "Photo",
  },
  amount: "Amount",
  preparation: "Preparation",
  caption: "Caption",
  show: "Show",
  addRow: "Add a row",
  /** @param {string} kind */
  add: (kind) => `Add ${kind.toLowerCase()}`,
  /** @param {string} kind @param {string} text */
  named: (kind, text) => `${kind.toLowerCase()} ${text}`.trim(),
  /** @param {string} row */
  options: (row) => `Options for ${row}`,
  addAbove: "Add row above",
  addBelow: "Add row below",
  moveUp: "Move up",
  moveDown: "Move down",
  remove: "Remove",
  /** @param {string} row */
  removed: (row) => `Removed ${row}`,
  /** @param {number} place @param {number} count */
  moved: (place, count) => `Moved to row ${place} of ${count}`,
  /** @param {number} limit */
  tooManyRows: (limit) => `A recipe of over ${numeral(limit)} rows is edited as Markdown.`,

  photo: {
    /** @param {string} name */
    uploading: (name) => `Uploading ${name}`,
    uploaded: "The photo has been added",
    retry: "Try again",
    sending: "A photo is still uploading. Wait for it, or remove its row.",
    failed: "A photo was not uploaded. Try it again, or remove its row.",
  },

  draft: {
    restored: "Draft restored",
    /** @param {number} at */
    restoredFrom: (at) => `You last changed it ${when(at)}. It is not saved yet.`,
    kept: "Not saved yet. Your draft is kept in the editor.",
    discard: "Discard draft",
    discarded: "Draft discarded",
    notKept: "This draft is not being kept",
    notKeptWhy: "This browser’s storage is full or blocked. Save before you close Larder.",
  },

  problems: {
    title: "Not saved",
    noTitle: "Please give the recipe a title.",
    noTitleLine: "Please begin with a title, such as “# Lentil soup”.",
    tooLarge: "This recipe is over 1 MB. Shorten it, or split it in two.",
    notStored:
      "This browser’s storage is full or blocked. Free some space and save again, or copy the Markdown.",
  },

  meanwhile: {
    deleted: "This recipe has been deleted",
    deletedEffect: "Saving brings it back, with your changes.",
    /** @param {string} who */
    changed: (who) => `Changed meanwhile by ${who}`,
    changedEffect: "Saving merges your changes. If they clash, both versions are kept.",
    show: "See what changed",
    changes: "What changed",
    before: "Before",
    now: "Now",
  },

  you: "you",
  folder: "the recipe folder",
  someone: "a former member",
  /** @param {string} who @param {number} at */
  saved: (who, at) => `Saved by ${who}, ${when(at)}`,

  comparison: {
    /** @param {string} side */
    only: (side) => `${side} only: `,
    /** @param {number} count */
    same: (count) => `${counted(count, "line")} the same`,
    /** @param {number} count */
    more: (count) => `${counted(count, "more line")} not shown`,
    /** @param {string} caption @param {string} file */
    photo: (caption, file) => `Photo: ${caption || file}`,
    none: "No line differs.",
  },

  versions: {
    title: "Earlier versions",
    one: "Earlier version",
    present: "Present version",
    noneTitle: "No earlier versions",
    none: "Each time the recipe is saved, the version before is kept here.",
    /** @param {number} at */
    when: (at) => when(at).replace(/^./, (first) => first.toUpperCase()),
    /** @param {string} who */
    by: (who) => `Saved by ${who}`,
    bringBack: "Bring back",
    broughtBack: "Brought back the earlier version",
  },

  rival: {
    title: "There are two versions",
    text: "Two edits changed the same lines, so both were kept.",
    compare: "Compare",
    sheet: "Compare versions",
    first: "First version",
    second: "Second version",
    keepFirst: "Keep first",
    keepSecond: "Keep second",
    keepBoth: "Keep both",
    keptFirst: "Kept the first version",
    keptSecond: "Kept the second version",
    keptBoth: "Kept both, as two recipes",
    settledTitle: "Already settled",
    settled: "Someone has just chosen between these versions.",
  },
};
