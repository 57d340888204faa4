// The kinds of a recipe's lines. Tests/Cases/recipe-lines.json holds them to the server's.

/**
 * @typedef {object} Line
 * @property {"title" | "header" | "ingredient" | "step" | "note" | "photo" | "blank"} kind
 * @property {string} source As it stands in the text, without its line end.
 * @property {string} text Without its marker. A photo's caption.
 * @property {string} [name] All of an ingredient that has no bars.
 * @property {string} [amount]
 * @property {string} [preparation]
 * @property {string} [file]
 */

/** @typedef {Line & {line: number, key: string}} Element */
/** @typedef {{kind: "text" | "link" | "tag" | "strong" | "em", text: string, href?: string}} Part */

const BULLET = /^(?:[-*+–—](?:\s|$)|[•◦▪‣●]|-(?=[\p{Alphabetic}\p{N}])|[*+](?=.*\|))/su;
const STEP_NUMBER = /^(?:\d{1,3}[.)]|step \d{1,3}[.:)])\s/i;
const TAG = /(?<![^\s(,])#[\p{Alphabetic}\p{N}_][\p{Alphabetic}\p{N}\p{M}_-]*/gu;

/** @param {string} text @returns {Line[]} */
export function readLines(text) {
  let isFirst = true;
  return text.split(/\r\n|\n|\r/).map((source) => {
    const line = readLine(source, isFirst);
    if (line.kind !== "blank") isFirst = false;
    return line;
  });
}

/** @param {string} source @param {boolean} isFirst @returns {Line} */
function readLine(source, isFirst) {
  const body = source.trim();
  /** @param {Line["kind"]} kind @param {string} text */
  const line = (kind, text) => ({ kind, source, text: text.trim() });
  if (!/[^-=*_\s]/.test(body) && body.length !== 1 && body.length !== 2) return line("blank", "");
  if (body.startsWith("#")) {
    const text = body.replace(/^#+/, "");
    if (isFirst) return line("title", text);
    return /^#[^#\s]/.test(body) ? line("note", body) : line("header", text);
  }
  if (body.startsWith(">")) return line("note", body.slice(1));
  const captionEnd = body.startsWith("![") && body.endsWith(")") ? body.lastIndexOf("](") : -1;
  if (captionEnd >= 0) {
    const file = body.slice(captionEnd + 2, -1).trim();
    return { ...line("photo", body.slice(2, captionEnd)), file };
  }
  if (BULLET.test(body)) {
    const text = body.slice(1).trim().replace(/^\[[ xX]\]\s/, "");
    const [name, amount = "", ...rest] = text.split("|").map((field) => field.trim());
    const preparation = rest.filter(Boolean).join(", ");
    return { ...line("ingredient", text), name, amount, preparation };
  }
  if (STEP_NUMBER.test(body)) return line("step", body.replace(STEP_NUMBER, ""));
  if (/^\\[-*+–—•◦▪‣●#>!=_]/.test(body)) return line("step", body.slice(1));
  return line(isFirst ? "title" : "step", body);
}

/** The lines that hold something. A `key` depends only on what its line says, and on how many lines
 * above say the same.
 * @param {string} text @returns {Element[]} */
export function elementsOf(text) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return readLines(text).flatMap((element, line) => {
    if (element.kind === "blank") return [];
    const digest = hash(contentOf(element));
    const earlier = seen.get(digest) ?? 0;
    seen.set(digest, earlier + 1);
    return { ...element, line, key: earlier ? `${digest}-${earlier}` : digest };
  });
}

/** What a line says, however it is marked and spaced.
 * @param {Line} line */
export const contentOf = ({ kind, text, name = text, amount, preparation, file }) =>
  [kind, name, amount, preparation, file].join("|");

/** FNV-1a. @param {string} text */
function hash(text) {
  let sum = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) sum = Math.imul(sum ^ text.charCodeAt(at), 0x01000193);
  return (sum >>> 0).toString(36);
}

/** One line that reads back as the same kind, whatever its fields hold.
 * @param {Pick<Line, "kind"> & Partial<Line>} fields @returns {string} */
export function writeLine(
  { kind, text = "", name = text, amount = "", preparation = "", file = "" },
) {
  /** @param {string} field */
  const flat = (field) =>
    field.split(/[\r\n]/).map((part) => part.trim()).filter(Boolean).join(" ");
  const body = flat(text);
  switch (kind) {
    case "title":
      return `# ${body}`;
    case "header":
      return `## ${body}`;
    case "note":
      return `> ${body}`;
    case "photo":
      return `![${body}](${flat(file).replaceAll("](", "")})`;
    case "ingredient":
      return `- ${
        [name, amount, preparation].map((f) => flat(f).replaceAll("|", "/")).join(" | ")
      }`;
    case "step":
      return body && readLine(body, false).kind !== "step" ? `\\${body}` : body;
    case "blank":
      return "";
  }
}

/** The hashtags of a recipe's notes, once each, in lower case and without `#`.
 * @param {string} text @returns {string[]} */
export function tagsOf(text) {
  const notes = text.includes("#", 1) ? readLines(text).filter(({ kind }) => kind === "note") : [];
  const tags = notes.flatMap((note) => note.text.match(TAG) ?? []).filter(isTag);
  return [...new Set(tags.map((tag) => tag.slice(1).toLowerCase()))];
}

/** "#2" is a number. @param {string} word */
const isTag = (word) => /\p{Alphabetic}/u.test(word);

// Each choice stops at the mark that could start it again, so that the search stays linear.
const INLINE = new RegExp(
  [
    /\[(?<label>[^[\]]+)\]\((?<href>(?:https?:\/\/|mailto:)(?:[^\s()[\]]|\([^\s()[\]]*\))+)\)/,
    /\b(?<address>(?:https?:\/\/|mailto:|www\.)(?:[^\s<>()"]|\([^\s<>()"]*\))+)/,
    /\*\*(?<strong>[^\s*][^*]*)(?<!\s)\*\*/,
    /(?<![\w*])\*(?<em>[^\s*][^*]*)(?<!\s)\*(?!\w)/,
    /(?<!\w)_(?<low>[^\s_][^_]*)(?<!\s)_(?!\w)/,
    TAG,
  ].map(({ source }) => source).join("|"),
  "giu",
);

/** A line's text as links, tags, emphasis and the plain text between. A tag's `text` has its `#`.
 * @param {string} text @returns {Part[]} */
export function inlineParts(text) {
  /** @type {Part[]} */
  const parts = [];
  let end = 0;
  for (const match of text.matchAll(INLINE)) {
    const part = inlinePart(match);
    if (!part) continue;
    if (match.index > end) parts.push({ kind: "text", text: text.slice(end, match.index) });
    parts.push(part);
    end = match.index + (match.groups?.address ? part.text : match[0]).length;
  }
  if (end < text.length) parts.push({ kind: "text", text: text.slice(end) });
  return parts;
}

/** @param {RegExpMatchArray} match @returns {Part | null} */
function inlinePart(match) {
  const { label, href, address, strong, em, low } = match.groups ?? {};
  if (label) return { kind: "link", text: label, href };
  if (strong) return { kind: "strong", text: strong };
  if (em || low) return { kind: "em", text: em ?? low };
  if (!address) return isTag(match[0]) ? { kind: "tag", text: match[0] } : null;
  // What ends the sentence is no part of the address.
  const text = address.replace(/[.,;:!?'’*\]]{1,5}$/, "");
  if (!/^(https?:\/\/|mailto:|www\.)./i.test(text)) return null;
  return { kind: "link", text, href: /^www/i.test(text) ? `https://${text}` : text };
}
