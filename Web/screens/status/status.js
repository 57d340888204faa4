// What any screen says about the connection.

import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { notice } from "../../ui/notice.js";
import { words } from "../../words.js";

/** @import { Session } from "../../session.js" */
/** @import { Connection, View } from "../../sync/engine.js" */

const text = words.status;

function howToGetLink() {
  const [before, command, after] = text.getLink;
  return [before, h("code", {}, command), after];
}

/** Empty while all is well, so that nothing flickers with each tap.
 * @param {View} view */
export function quietStatus({ connection, waiting }) {
  const state = {
    starting: "",
    online: "",
    offline: text.offline,
    signedOut: text.signedOut,
    refused: text.failing,
    storageFailed: text.failing,
  }[connection.kind];
  return state && waiting > 0 ? text.waiting(state, waiting) : state;
}

/** For the troubles that do not pass by themselves.
 * @param {Session} session */
export function connectionNotice({ view: { connection }, canStore }) {
  if (!canStore || connection.kind === "storageFailed") return notice({ text: text.storageFailed });
  if (connection.kind === "refused") return notice({ text: words.problem(connection.problem) });
  return connection.kind === "signedOut" &&
    notice({ title: text.signedOutKept, text: howToGetLink() });
}

/** The whole page, on a device that has no list to show.
 * @param {Connection} connection */
export const waitingPage = (connection) =>
  h("main", { class: "page" }, emptyState({ ...whyNoList(connection), heading: "h1" }));

/** @param {Connection} connection @returns {Parameters<typeof emptyState>[0]} */
function whyNoList(connection) {
  switch (connection.kind) {
    case "starting":
    case "online":
      return { icon: "jar", title: words.app, text: text.loading };
    case "offline":
      return { icon: "cloud", title: text.unreachableTitle, text: text.unreachable };
    case "signedOut":
      return { icon: "key", title: text.signedOutTitle, text: howToGetLink() };
    case "refused":
      return { icon: "cloud", title: text.failingTitle, text: words.problem(connection.problem) };
    case "storageFailed":
      return { icon: "jar", title: text.failingTitle, text: text.storageFailed };
  }
}
