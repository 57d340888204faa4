import { limits } from "../../sync/protocol.js";
import { h } from "../../ui/dom.js";
import { lengthError, nameError, textField } from "../../ui/field.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */
/** @import { Need } from "../../sync/protocol.js" */
/** @import { Line } from "./lines.js" */

const text = words.edit;

/** @param {Session} session @param {Line} line */
export function openEditLine(session, line) {
  openSheet({
    title: text.title,
    content: [
      textField(text.name, { name: "name", value: line.name }),
      line.needs.map((need) => needFields(need, line.needs.length > 1)),
    ],
    confirm: { label: words.save, look: "filled" },
    async onConfirm(value) {
      const edits = line.needs.map((need) => ({ id: need.id, fields: changed(line, need, value) }));
      const error = nameError(value("name"), limits.textCharacters) ??
        edits.flatMap(({ fields }) => Object.values(fields))
          .map((typed) => lengthError(typed, limits.textCharacters)).find(Boolean);
      /** @type {Intent[]} */
      const intents = edits.filter(({ fields }) => Object.keys(fields).length > 0)
        .map(({ id, fields }) => ({
          kind: "editItem",
          args: { id, ...fields, shown: line.needs[0].state },
        }));
      if (error || intents.length === 0) return error;
      return await session.submit(intents) ? undefined : words.notSaved;
    },
  });
}

/** @param {Need} need @param {boolean} isOneOfSeveral */
const needFields = (need, isOneOfSeveral) =>
  h(
    "fieldset",
    { class: "need" },
    isOneOfSeveral && h("legend", {}, text.addedAs(need.text)),
    textField(text.amount, { name: `amount/${need.id}`, value: need.amount ?? "" }),
    textField(text.note, { name: `note/${need.id}`, value: need.note ?? "" }),
  );

/** Only what differs from what the sheet opened with, so that another person's edit to another
 * field survives.
 * @param {Line} line @param {Need} need @param {(name: string) => string} value
 * @returns {Record<string, string>} */
function changed(line, need, value) {
  const fields = [
    ["name", value("name"), line.name],
    ["amount", value(`amount/${need.id}`), need.amount ?? ""],
    ["note", value(`note/${need.id}`), need.note ?? ""],
  ];
  return Object.fromEntries(fields.filter(([, typed, before]) => typed !== before));
}
