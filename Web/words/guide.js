import { counted } from "./grammar.js";

/** Around the chapters, which are the files of docs/guide. */
export const guideWords = {
  hint: "Every feature and setting, also offline",
  search: "Search the guide",
  clearSearch: "Clear the search",
  /** @param {number} count */
  found: (count) => `${counted(count, "section")} found`,
  none: { title: "Nothing found", text: "Check the spelling, or try fewer words." },
  /** @param {string} chapter @param {string} section */
  place: (chapter, section) => `${chapter} › ${section}`,
  jump: "Jump to…",
  jumpKey: "Jump to a section",
  section: "Section",
  /** @param {string} title */
  next: (title) => `Next: ${title}`,
  contents: "All chapters",
  missing: { title: "No such chapter", text: "It may have another name in this release." },
};
