import { limits } from "../../sync/protocol.js";
import { create, h } from "../../ui/dom.js";
import { lengthError, nameError, textField } from "../../ui/field.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { barcodes } from "../../words/barcodes.js";
import { codeIn, printed } from "./code.js";
import { looksUp, productOf } from "./known.js";
import { suggest } from "./suggestion.js";

/** @import { Session } from "../../session.js" */
/** @import { Product } from "./known.js" */

const text = barcodes.naming;

/** Names or renames a code. Resolves when the sheet has closed, with nothing if it was cancelled.
 * @param {Session} session @param {string} code @param {string} confirm The button's label.
 * @returns {Promise<Product | undefined>} */
export function askForName(session, code, confirm) {
  const known = productOf(session.view.rows, code);
  const suggestion = !known && looksUp(session.view.rows) && create("div", { role: "status" });
  /** @type {Product | undefined} */
  let named;
  return new Promise((resolve) => {
    openSheet({
      title: known ? text.rename : text.title,
      content: [
        h("p", { class: "hint" }, (known ? text.known : text.unknown)(printed(code))),
        textField(text.name, { name: "name", value: known?.name, dir: "auto" }),
        textField(text.size, {
          name: "amount",
          value: known?.amount ?? "",
          placeholder: text.sizes,
        }),
        suggestion,
      ],
      confirm: { label: confirm, look: "filled" },
      async onConfirm(value) {
        const product = { name: value("name"), amount: value("amount") || null };
        const error = nameError(product.name, limits.nameCharacters) ??
          lengthError(value("amount"), limits.nameCharacters);
        if (error) return error;
        // A hand scanner types the next pack's code into whatever has the focus.
        if (codeIn(product.name)) return text.isCode;
        const args = { code, ...product };
        if (!await session.submit([{ kind: "nameBarcode", args }])) return words.notSaved;
        named = product;
      },
      onClose: () => resolve(named),
    });
    if (suggestion) suggest(session, code, suggestion);
  });
}
