import { itemsIn } from "../list/typed.js";

const LINK = /^https?:\/\/\S+$/i;

/** What an address of `/add` brings. Apps that share put a link in `url` or in `text`, and may
 * repeat the title there. A link is the note, unless it is all there is.
 * @param {URLSearchParams} query @returns {{items: string[], note: string}} */
export function incoming(query) {
  const [titles, texts, urls] = ["title", "text", "url"].map((name) =>
    query.getAll(name).flatMap(itemsIn)
  );
  const lines = [...titles.filter((title) => !texts.includes(title)), ...texts];
  const links = [...new Set([...lines.filter((line) => LINK.test(line)), ...urls])];
  const items = lines.filter((line) => !links.includes(line));
  return items.length > 0 ? { items, note: links.join(" ") } : { items: links, note: "" };
}
