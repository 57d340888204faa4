// What any screen says about the connection.

import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { notice } from "../../ui/notice.js";
import { words } from "../../words.js";

/** @import { Session } from "../../session.js" */
/** @import { Connection } from "../../sync/engine.js" */

const text = words.status;

/** @param {Session} session @param {"filled" | "tinted"} look */
const enterCode = (session, look) =>
  button({ label: words.join.enterCode, look }, {
    onclick: async () => (await import("../join/code.js")).openEnterCode(session),
  });

/** For the troubles that do not pass by themselves.
 * @param {Session} session */
export function connectionNotice(session) {
  const { view: { connection }, canStore } = session;
  if (!canStore || connection.kind === "storageFailed") return notice({ text: text.storageFailed });
  if (connection.kind === "refused") return notice({ text: words.problem(connection.problem) });
  return connection.kind === "signedOut" &&
    notice({
      title: text.signedOutKept,
      text: text.getInvite,
      actions: enterCode(session, "tinted"),
    });
}

/** The whole page, on a device that has no list to show.
 * @param {Session} session */
export function waitingPage(session) {
  const { connection } = session.view;
  return h(
    "main",
    { class: "page" },
    emptyState({ ...whyNoList(connection), heading: "h1" }),
    connection.kind === "signedOut" && enterCode(session, "filled"),
  );
}

/** @param {Connection} connection @returns {Parameters<typeof emptyState>[0]} */
function whyNoList(connection) {
  switch (connection.kind) {
    case "starting":
    case "online":
      return { icon: "jar", title: words.app, text: text.loading };
    case "offline":
      return { icon: "cloud", title: text.unreachableTitle, text: text.unreachable };
    case "signedOut":
      return { icon: "key", title: text.signedOutTitle, text: text.getInvite };
    case "refused":
      return { icon: "cloud", title: text.failingTitle, text: words.problem(connection.problem) };
    case "storageFailed":
      return { icon: "jar", title: text.failingTitle, text: text.storageFailed };
  }
}
