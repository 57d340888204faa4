import { barcodes as text } from "../../words/barcodes.js";
import { codeIn } from "./code.js";
import { asItem, productOf } from "./known.js";
import { askForName } from "./naming.js";

/** @import { Session } from "../../session.js" */
/** @import { NewItem } from "../list/shown.js" */

/** What was typed into the add box, with each valid code turned into its product.
 * @param {Session} session @param {NewItem[]} typed
 * @returns {Promise<NewItem[] | string>} Or why nothing is to be added. */
export async function withProducts(session, typed) {
  const items = [];
  for (const item of typed) {
    const code = codeIn(item.text);
    if (!code) {
      items.push(item);
      continue;
    }
    const product = productOf(session.view.rows, code) ?? await askForName(session, code, text.add);
    if (!product) return text.needsName;
    items.push({ ...item, asTyped: undefined, ...counted(product, item.amount) });
  }
  return items;
}

/** A plain number in the box's own field counts packs, and any other amount overrules their size.
 * @param {import("./known.js").Product} product @param {string} [given] */
function counted({ name, amount }, given) {
  if (!given) return asItem({ name, amount });
  const countsPacks = amount && /^\d+$/.test(given);
  return asItem({ name, amount: countsPacks ? `${given} × ${amount}` : given });
}
