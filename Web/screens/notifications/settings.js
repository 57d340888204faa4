// The switches for notifications, in Settings.

import { button } from "../../ui/button.js";
import { h } from "../../ui/dom.js";
import { notice } from "../../ui/notice.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { notifications as text } from "../../words/notifications.js";
import { call, explain, isRefusal } from "../household/server.js";
import { choose, kindsOn, obstacle, settle, standing } from "./device.js";
import { KINDS } from "./subscription.js";

/** @import { Session } from "../../session.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Kind } from "./subscription.js" */

/** @type {Record<Kind, IconName>} */
const ICONS = {
  atShop: "megaphone",
  addedWhileShopping: "basket",
  timer: "timer",
  expiring: "jar",
};

/** Why what is switched on may not arrive. @returns {{title: string, text: string} | undefined} */
export function trouble() {
  const now = standing();
  if (now.kind === "settled" || kindsOn().length === 0) return;
  if (now.kind === "refused") return { title: text.refused, text: words.problem(now.problem) };
  return text.troubles[now.kind];
}

/** As a row of Settings. @param {Session} session */
export const notificationsRow = (session) =>
  row({
    key: "notifications",
    title: text.title,
    note: trouble()?.title ?? text.summary(kindsOn().length, KINDS.length),
    action: { kind: "action", icon: "bell", run: () => openNotifications(session) },
  });

/** @param {Session} session */
function openNotifications(session) {
  openPanel({ title: text.title, height: "full", body: () => body(session) });
  settle(session);
}

/** @param {Session} session */
function body(session) {
  const inTheWay = obstacle();
  const wrong = trouble();
  const again = button({ label: text.tryAgain, look: "tinted" }, {
    onclick: () => settle(session),
  });
  const test = row({
    key: "test",
    title: text.test.title,
    action: { kind: "action", icon: "bell", run: () => sendTest(session) },
  });
  return h(
    "div",
    { class: "notification-settings" },
    inTheWay && notice({ key: "obstacle", tone: "advice", ...text.obstacles[inTheWay] }),
    section({ key: "kinds", rows: KINDS.map((kind) => kindRow(session, kind)) }),
    // Below the switches, so that its coming moves none of them.
    wrong && notice({ key: "trouble", ...wrong, actions: again }),
    kindsOn().length > 0 && section({ key: "test", rows: test }),
    h("p", { key: "hint", class: "hint" }, text.hint),
  );
}

/** A switch, or only the words where this browser cannot be notified.
 * @param {Session} session @param {Kind} kind */
function kindRow(session, kind) {
  const icon = ICONS[kind];
  const checked = kindsOn().includes(kind);
  async function onToggle() {
    if (!await choose(session, kind, !checked) && !obstacle()) showToast(text.notAllowed);
  }
  return row({
    key: `notify/${kind}`,
    ...text.kinds[kind],
    action: obstacle() ? { kind: "none", icon } : { kind: "switch", icon, checked, onToggle },
  });
}

/** @param {Session} session @param {"first" | "second"} attempt */
async function sendTest(session, attempt = "first") {
  showToast(text.test.sending);
  await settle(session);
  if (trouble()) return showToast(text.test.notSent);
  const outcome = await call("POST", "/api/v1/push/test", { body: {} });
  // The server has now dropped it, so the next attempt subscribes afresh.
  if (attempt === "first" && isRefusal(outcome, "subscription_ended")) {
    return void sendTest(session, "second");
  }
  showToast(outcome.kind === "done" ? text.test.sent : explain(outcome));
}
