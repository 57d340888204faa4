// Names as people type them: in any case, with or without accents.

/** Letters whose stroke or ligature Unicode does not take apart. @type {Record<string, string>} */
const PLAIN = { ø: "o", ł: "l", đ: "d", ħ: "h", æ: "ae", œ: "oe", ς: "σ" };
const NOT_PLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");
const WRITTEN_WITHOUT_SPACES = /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** By way of capitals, which make "ß" into "ss" and "ı" into "i".
 * @param {string} text */
export const fold = (text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase().toLowerCase()
    .replace(NOT_PLAIN, (letter) => PLAIN[letter]).replace(/\s+/g, " ").trim();

/** @param {string} text */
export const wordsOf = (text) => fold(text).replace(/['’]/g, "").match(/[\p{L}\p{N}]+/gu) ?? [];

/** The same for all ways of typing a name. @param {string} text */
export const keyOf = (text) => wordsOf(text).join(" ");

/** @param {string} text */
export const capitalised = (text) => text.replace(/^\p{Ll}(?!\p{Lu})/u, (c) => c.toUpperCase());

/** @param {string} text */
export const startsWithAmount = (text) => /^\s*\p{N}(?![\d.,]*%)/u.test(text);

/** Whether a word of `key` starts with `typed`. Both come from `keyOf`.
 * @param {string} key @param {string} typed */
export const hasWordStarting = (key, typed) =>
  key.startsWith(typed) || key.includes(WRITTEN_WITHOUT_SPACES.test(typed) ? typed : ` ${typed}`);
