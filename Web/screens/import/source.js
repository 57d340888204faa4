// What was typed, pasted or sent, and what to ask the server about it.

/**
 * @typedef {object} Source
 * @property {string} typed What the box shows.
 * @property {string} [page] HTML: what `typed` was copied from, or else a page on its own.
 * @property {string} [url] Where the page or the text came from.
 */

const ADDRESS = /^https?:\/\/\S+$/i;
const BARE_ADDRESS = /^[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)*\.\p{L}{2,}(?::\d+)?(?:[/?#]\S*)?$/u;
const PAGE = /^\s*<(?:!doctype html|html|head|body|!--)/i;
/** Editors and mail programs put HTML on the clipboard too, which says no more than its text. */
const STRUCTURE = /<(?:h[1-6]|li)[\s>]/i;

/** The web address that is all of the text, if it is one. @param {string} text */
export function addressIn(text) {
  const trimmed = text.trim();
  if (trimmed.length > 8000) return;
  const address = BARE_ADDRESS.test(trimmed) ? `https://${trimmed}` : trimmed;
  try {
    return ADDRESS.test(address) && new URL(address) ? address : undefined;
  } catch {
    return;
  }
}

/** @param {string} address */
export const siteOf = (address) => new URL(address).hostname.replace(/^www\./, "");

/** @param {Source} source */
export const isBlank = ({ typed, page }) => typed.trim() === "" && !page;

/** The source after a paste that takes its place. An address that was in the box, as after a
 * refusal, is taken to be where the rest came from.
 * @param {Source} before @param {{plain: string, html: string}} clipboard @returns {Source} */
export function pasted(before, { plain: copied, html }) {
  const plain = copied.replace(/\r\n?/g, "\n");
  if (addressIn(plain)) return { typed: plain.trim() };
  const url = addressIn(before.typed) ?? (isBlank(before) ? before.url : undefined);
  if (PAGE.test(plain)) return { typed: "", page: plain, url };
  if (!STRUCTURE.test(html)) return { typed: plain, url };
  return { typed: plain, page: PAGE.test(html) ? html : `<!DOCTYPE html>${html}`, url };
}

/** What to send, the most promising first. Empty content has the server fetch `url`.
 * @param {Source} source @returns {{content: string, url?: string}[]} */
export function attempts({ typed, page, url }) {
  // As typed, since without a scheme the server tries both.
  if (addressIn(typed)) return [{ content: "", url: typed.trim() }];
  return [page ?? "", typed].filter((content) => content.trim()).map((content) => ({
    content,
    url,
  }));
}

/** The address in a share of one web page: a link, with at most a line or a title beside it.
 * @param {URLSearchParams} query */
export function sharedAddress(query) {
  const parts = ["text", "url"].flatMap((name) => query.getAll(name));
  const lines = parts.flatMap((part) => part.split(/[\r\n]+/)).filter((line) => line.trim());
  const links = new Set(lines.flatMap((line) => line.match(/https?:\/\/\S+/gi) ?? []));
  const others = lines.filter((line) => !ADDRESS.test(line.trim()));
  return links.size === 1 && others.length <= 1 ? addressIn([...links][0]) : undefined;
}
