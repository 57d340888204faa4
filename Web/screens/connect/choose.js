// The first step of connecting a CalDAV client: which one, and a token for it.

import { limits } from "../../sync/protocol.js";
import { h } from "../../ui/dom.js";
import { choiceField, nameError, textField } from "../../ui/field.js";
import { row } from "../../ui/row.js";
import { openSheet } from "../../ui/sheet.js";
import { connecting as text } from "../../words/connect.js";
import { call, explain, server } from "../household/server.js";
import { clients } from "./clients.js";
import { showGuide } from "./guide.js";

/** @import { Failure, Outcome } from "../household/server.js" */
/** @import { Account } from "./guide.js" */

/** As a row of Settings. */
export const connectRow = () =>
  row({
    key: "connect",
    title: text.title,
    note: text.hint,
    action: { kind: "action", icon: "list", run: openConnect },
  });

function openConnect() {
  const options = Object.entries(clients).map(([value, { name }]) => ({ value, label: name }));
  const choice = choiceField(text.which, { name: "client", value: "apple", options });
  let client = clients.apple;
  let isOpen = true;
  /** @param {Event} event */
  const oninput = ({ target }) => client = clients[/** @type {HTMLInputElement} */ (target).value];
  openSheet({
    title: text.title,
    content: () => [
      h("p", { class: "hint" }, text.intro),
      h("div", { oninput }, choice),
      client === clients.other && textField(text.name, { name: "name" }),
    ],
    confirm: { label: text.confirm, look: "filled" },
    onClose: () => isOpen = false,
    async onConfirm(value) {
      const chosen = client === clients.other ? { ...client, name: value("name") } : client;
      const error = nameError(chosen.name, limits.nameCharacters);
      if (error) return error;
      /** @type {Outcome<Account>} */
      const account = await call("GET", "/api/v1/caldav", { field: "address" });
      if (account.kind !== "done") return describe(account);
      if (!isOpen) return;
      const token = await server.token(chosen.name);
      if (token.kind !== "done") return describe(token);
      // Once this sheet has closed, so that the next hands the focus back to the screen.
      setTimeout(() => showGuide(chosen, account.body, token.body));
    },
  });
}

/** @param {Failure} failure */
const describe = (failure) => failure.kind === "unreachable" ? text.offline : explain(failure);
