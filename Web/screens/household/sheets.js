import { limits } from "../../sync/protocol.js";
import { copyField } from "../../ui/copy.js";
import { h } from "../../ui/dom.js";
import { nameError, textField } from "../../ui/field.js";
import { openSheet, showSheet } from "../../ui/sheet.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { explain, server } from "./server.js";

/** @import { Session } from "../../session.js" */
/** @import { Device, Person } from "./server.js" */

/** @param {Session} session @param {{id: string, name: string}} member */
export function openRename(session, member) {
  openSheet({
    title: words.household.rename,
    content: textField(words.join.name, { name: "name", value: member.name }),
    confirm: { label: words.save, look: "filled" },
    async onConfirm(value) {
      const args = { id: member.id, name: value("name") };
      const error = nameError(args.name, limits.nameCharacters);
      if (error || args.name === member.name) return error;
      if (!await session.submit([{ kind: "editMember", args }])) return words.notSaved;
    },
  });
}

/** @param {() => void} onMade */
export function openNewToken(onMade) {
  const text = words.token;
  openSheet({
    title: text.title,
    content: [h("p", { class: "hint" }, text.intro), textField(text.name, { name: "name" })],
    confirm: { label: text.confirm, look: "filled" },
    async onConfirm(value) {
      const name = value("name");
      const error = nameError(name, limits.nameCharacters);
      if (error) return error;
      const outcome = await server.token(name);
      if (outcome.kind !== "done") return explain(outcome);
      onMade();
      // Once this sheet has closed, so that the next hands the focus back to the screen.
      setTimeout(() =>
        showSheet({
          title: text.madeTitle(name),
          content: [
            h("p", {}, text.shownOnce),
            copyField({ kind: "secret", label: text.label, value: outcome.body.token }),
          ],
        })
      );
    },
  });
}

/** @param {Person} owner @param {Device} device @param {() => void} onRevoked */
export function openRevoke(owner, device, onRevoked) {
  const text = words.revoke;
  openSheet({
    title: text.title(device.name, owner.you ? undefined : owner.name),
    content: [
      h("p", {}, text[device.kind]),
      owner.devices.length === 1 && h("p", {}, text.lastDevice(owner.name)),
    ],
    confirm: { label: text.confirm, look: "danger" },
    async onConfirm() {
      const outcome = await server.revoke(device.id);
      if (outcome.kind !== "done") return explain(outcome);
      showToast(text.done(device.name));
      onRevoked();
    },
  });
}

/** @param {Session} session */
export function openLeave(session) {
  const text = words.leave;
  openSheet({
    title: text.title,
    content: h("p", {}, text.effect),
    confirm: { label: text.confirm, look: "danger" },
    async onConfirm() {
      // What is waiting was meant for the others too, so it goes before the copy is made.
      await session.sync();
      const outcome = await server.leave();
      if (outcome.kind !== "done") return explain(outcome);
      showToast(text.done);
      session.sync();
    },
  });
}
