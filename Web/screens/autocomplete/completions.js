// What the text in the add box may be the start of.

import { bySpelling, isInUse, survivorOf } from "../items/known.js";
import { capitalised, hasWordStarting, keyOf, startsWithAmount } from "../items/names.js";

/** @import { Rows } from "../../sync/replica.js" */

/** A name, and the keys that find it. @typedef {{name: string, keys: string[]}} Candidate */
/** `text` is what gets added: the name, after the `amount` as it was typed.
 * @typedef {{text: string, name: string, amount: string, source: "history" | "lexicon",
 *   note?: string}} Completion */

const MOST_SHOWN = 5;
/** As in "2 x 400 g cans of". */
const LONGEST_AMOUNT_IN_WORDS = 6;

/** @param {string} file A name on each line. @returns {Candidate[]} */
export const readLexicon = (file) =>
  file.split("\n").filter(Boolean).map((name) => ({ name, keys: [keyOf(name)] }));

/** The household's items, most bought first. A merged item's names find the one that it went into.
 * @param {Rows} rows @param {{item: string, purchases: number}[]} mostBought
 * @returns {Candidate[]} */
export function historyOf(rows, mostBought) {
  const purchases = new Map(mostBought.map(({ item, purchases }) => [item, purchases]));
  const candidates = new Map(
    rows.all("item").filter(isInUse).map(({ id, name }) => [id, {
      name,
      keys: [keyOf(name)],
      purchases: purchases.get(id) ?? 0,
    }]),
  );
  for (const [key, { id }] of bySpelling(rows)) {
    candidates.get(survivorOf(rows, id)?.id ?? id)?.keys.push(key);
  }
  return [...candidates.values()]
    .sort((a, b) => b.purchases - a.purchases || a.name.length - b.name.length);
}

/** @param {string} typed @param {Candidate[]} history @param {Candidate[]} lexicon
 * @returns {Completion[]} */
export function completions(typed, history, lexicon) {
  if (typed.includes("\n")) return [];
  const words = typed.trim().split(/\s+/);
  // Reading amounts is the server's job. Here one is whatever has to be skipped to find a name.
  const longest = startsWithAmount(typed) ? Math.min(words.length - 1, LONGEST_AMOUNT_IN_WORDS) : 0;
  for (let skipped = 0; skipped <= longest; skipped++) {
    const rest = keyOf(words.slice(skipped).join(" "));
    const found = /\p{L}/u.test(rest) ? search(rest, history, lexicon) : [];
    if (found.length === 0) continue;
    const amount = words.slice(0, skipped).join(" ");
    return found.map(({ name, source }) => ({ text: written(amount, name), name, amount, source }));
  }
  return [];
}

/** @param {string} typed A key. @param {Candidate[]} history @param {Candidate[]} lexicon */
function search(typed, history, lexicon) {
  /** @param {Candidate} candidate */
  const matches = ({ keys }) => keys.some((key) => hasWordStarting(key, typed));
  /** @param {Candidate} candidate */
  const leads = ({ keys }) => Number(keys[0].startsWith(typed));
  const own = history.filter(matches);
  const taken = new Set(own.flatMap(({ keys }) => keys));
  const common = lexicon.filter((each) => matches(each) && !taken.has(each.keys[0]))
    .sort((a, b) => leads(b) - leads(a));
  return [
    ...own.map(({ name }) => ({ name, source: /** @type {const} */ ("history") })),
    ...common.map(({ name }) => ({ name, source: /** @type {const} */ ("lexicon") })),
  ].slice(0, MOST_SHOWN);
}

/** After an amount a name loses its capital, unless it has others, as "BBQ sauce" does.
 * @param {string} amount @param {string} name */
const written = (amount, name) =>
  amount ? `${amount} ${/.\p{Lu}/u.test(name) ? name : name.toLowerCase()}` : capitalised(name);
