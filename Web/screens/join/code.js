import { limits } from "../../sync/protocol.js";
import { h } from "../../ui/dom.js";
import { nameError, textField } from "../../ui/field.js";
import { openSheet } from "../../ui/sheet.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { explain, isRefusal, server } from "../household/server.js";
import { mergeWarning } from "./merge.js";

/** @import { Session } from "../../session.js" */

const text = words.join;

const AS_TYPED = { autocapitalize: "characters", autocorrect: "off", spellcheck: "false" };

/** Takes an invite's code, or its link pasted. A code does not show whether it is for a member or a
 * device, so a name is asked for only once the server wants one.
 * @param {Session} session */
export function openEnterCode(session) {
  const { connection, member, rows } = session.view;
  const knownName = rows.get("member", member ?? "")?.name;
  /** @type {"code" | "codeAndName"} */
  let asking = "code";
  openSheet({
    title: text.enterCode,
    content: () => [
      connection.kind === "signedOut"
        ? h("p", { class: "hint" }, text.whereCode)
        : mergeWarning(knownName),
      textField(text.code, { name: "code", ...AS_TYPED }),
      asking === "codeAndName" &&
      textField(text.name, { name: "name", autocomplete: "given-name", value: knownName }),
    ],
    confirm: { label: text.submit, look: "filled" },
    async onConfirm(value) {
      const invite = value("code").replace(/^.*#/, "");
      if (invite === "") return text.codeMissing;
      const name = asking === "codeAndName" ? value("name") : undefined;
      const error = name !== undefined && nameError(name, limits.nameCharacters);
      if (error) return error;
      const outcome = await server.join(invite, name);
      if (isRefusal(outcome, "name_needed")) {
        asking = "codeAndName";
        return text.nameNeeded;
      }
      if (outcome.kind !== "done") return explain(outcome);
      if (connection.kind !== "signedOut") showToast(text.joined);
      session.sync();
    },
  });
}
