import { h } from "../../ui/dom.js";
import { openSheet } from "../../ui/sheet.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { notifications } from "../../words/notifications.js";
import { call, explain } from "../household/server.js";

/** @import { Store } from "../../sync/protocol.js" */
/** @import { Outcome } from "../household/server.js" */

const text = notifications.atShop;
/** The shopper is standing in the doorway. */
const PATIENCE = 8000;

/** It asks first, since a stray thumb would buzz every phone. It does not wait in the outbox, from
 * which it might go out after the shopper has left.
 * @param {Store} store */
export function openAtShop(store) {
  openSheet({
    title: words.list.atShop,
    content: h("p", {}, text.effect(store.name)),
    confirm: { label: text.confirm, look: "filled" },
    async onConfirm() {
      const path = `/api/v1/stores/${encodeURIComponent(store.id)}/announce`;
      /** @type {Outcome<{told: number, repeated: boolean}>} */
      const outcome = await call("POST", path, { body: {}, field: "told", patience: PATIENCE });
      if (outcome.kind === "unreachable") return text.noSignal;
      if (outcome.kind === "refused") return explain(outcome);
      const { told, repeated } = outcome.body;
      showToast(told === 0 ? text.nobody : repeated ? text.already(told) : text.told(told));
    },
  });
}
