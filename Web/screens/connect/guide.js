// The second step of connecting a CalDAV client: what to paste where.

import { linkButton } from "../../ui/button.js";
import { copyField } from "../../ui/copy.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { notice } from "../../ui/notice.js";
import { showSheet } from "../../ui/sheet.js";
import { connecting as text } from "../../words/connect.js";
import { watchToken } from "./progress.js";

/** @import { Client } from "./clients.js" */
/** @import { Progress } from "./progress.js" */

/** @typedef {{address: string, lists: string, user: string}} Account */

const THIS_MACHINE = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/;

/** @param {Client} client @param {Account} account @param {{id: string, token: string}} token */
export function showGuide(client, account, { id, token }) {
  const address = account[client.startsAt];
  const fields = [
    copyField({ kind: "secret", label: text.address, value: address }),
    copyField({ kind: "secret", label: text.user, value: account.user }),
    copyField({ kind: "secret", label: text.token, value: token }),
  ];
  /** @param {Progress} progress */
  const content = (progress) => [
    warnings(client, address),
    fields,
    h("p", { class: "hint" }, text.shownOnce),
    client.profile && profileLink(client.profile),
    h(
      "ol",
      { class: "connect-steps", "aria-label": text.steps },
      client.steps.map((step) => h("li", {}, step)),
    ),
    client.otherwise && h("p", { class: "hint" }, client.otherwise),
    h(
      "p",
      { class: `connect-progress ${progress}`, role: "status" },
      icon(progress === "connected" ? "tick" : progress === "waiting" ? "clock" : "info"),
      text.progress[progress](client.name),
    ),
  ];
  const onClose = watchToken(id, (progress) => show(content(progress)));
  const show = showSheet({
    title: text.guideTitle(client.name),
    content: content("waiting"),
    onClose,
  });
}

/** @param {Client} client @param {string} address */
function warnings(client, address) {
  const isLocal = THIS_MACHINE.test(address);
  // Nothing is overheard on one machine, but a client that insists on HTTPS does so there too.
  const plain = address.startsWith("http:") && (client.plain ?? (!isLocal && text.plain));
  return [
    plain && notice({ title: text.plainTitle, text: plain }),
    isLocal && notice({ tone: "advice", title: text.localTitle, text: text.local }),
  ];
}

/** In a window of its own, so that a download that fails does not take the token off the screen.
 * @param {string} href */
const profileLink = (href) =>
  linkButton({ label: text.profile, look: "tinted", icon: "import" }, { href, target: "_blank" });
