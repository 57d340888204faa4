import { copyField } from "../../ui/copy.js";
import { h } from "../../ui/dom.js";
import { fieldError } from "../../ui/field.js";
import { qrCode } from "../../ui/qr.js";
import { showSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { explain, server } from "./server.js";

/** @import { Invite } from "./server.js" */

const text = words.invite;

/** @param {"member" | "device"} kind @param {() => void} onClose */
export async function openInvite(kind, onClose) {
  const content = h("p", { class: "hint" }, text.making);
  const replace = showSheet({ title: text[kind].title, content, onClose });
  const outcome = await server.invite(kind);
  replace(outcome.kind === "done" ? threeWays(kind, outcome.body) : fieldError(explain(outcome)));
}

/** @param {"member" | "device"} kind @param {Invite} invite */
const threeWays = (kind, { link, code, qr, linkExpiresAt, codeExpiresAt }) => [
  h("p", { class: "hint" }, text[kind].intro),
  qrCode(qr, text.qr),
  copyField({ kind: "link", label: text.link, value: link }),
  h(
    "div",
    { class: "field" },
    h("span", {}, text.code(new URL(link, location.href).host)),
    h("code", { class: "short-code" }, code),
  ),
  h("p", { class: "hint" }, text.expiry(new Date(linkExpiresAt), new Date(codeExpiresAt))),
];
