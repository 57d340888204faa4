import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { PriceField } from "./field.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */
/** @import { Line } from "../list/lines.js" */

/** @param {Session} session @param {Store} store @param {Line} line */
export function openPrices(session, store, line) {
  const field = new PriceField(session.view.rows, store, line);
  openSheet({
    title: line.name,
    content: field.view(words.prices.priceFor(line.amount)),
    confirm: { label: words.save, look: "filled" },
    async onConfirm(value) {
      const { intents, error } = field.read(value("price"));
      if (intents.length === 0) return error;
      return await session.submit(intents) ? undefined : words.notSaved;
    },
  });
}
