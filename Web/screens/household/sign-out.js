import { h } from "../../ui/dom.js";
import { notice } from "../../ui/notice.js";
import { forgetPreferences } from "../../ui/preference.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { forgetNotifications } from "../notifications/device.js";
import { showBadge } from "../sharing/badge.js";
import { explain, isSignedOut, server } from "./server.js";

/** @import { Session } from "../../session.js" */

const text = words.signOut;

/** @param {Session} session */
export function openSignOut(session) {
  const unsent = session.view.waiting + session.view.parked.length;
  openSheet({
    title: text.title,
    content: [
      h("p", {}, text.effect),
      unsent > 0 && notice({ title: text.unsent(unsent) }),
    ],
    confirm: { label: unsent > 0 ? text.confirmLoss : text.confirm, look: "danger" },
    async onConfirm() {
      const error = await revokeThisDevice();
      if (error) return error;
      if (!await session.wipe()) return text.notWiped;
      await forgetNotifications();
      forgetPreferences();
      await forgetPhotos();
      showBadge(0);
      // A new page, so that nothing of the household stays in memory either.
      location.replace("/");
    },
  });
}

/** Resolves with what went wrong, if the cookie may still be good. */
async function revokeThisDevice() {
  const roster = await server.household();
  if (roster.kind !== "done") return isSignedOut(roster) ? undefined : explain(roster);
  const device = roster.body.members.flatMap(({ devices }) => devices).find((d) => d.current);
  const outcome = device && await server.revoke(device.id);
  return outcome && outcome.kind !== "done" ? explain(outcome) : undefined;
}

/** The service worker keeps them under this name. Over plain HTTP there are no caches. */
const forgetPhotos = () => globalThis.caches?.delete("larder-photos").catch(console.warn);
