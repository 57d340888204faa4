// What to do when an address is not enough.

import { button } from "../../ui/button.js";
import { leaveFor } from "../../ui/navigation.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { importing } from "../../words/import.js";
import { showBookmarklet } from "./bookmarklet.js";

/** @import { Draft } from "./draft.js" */

const text = importing.ways;

const bookmarkletRow = () =>
  row({
    key: "bookmarklet",
    title: text.bookmarklet,
    note: text.bookmarkletHint,
    action: { kind: "action", icon: "star", run: showBookmarklet },
  });

export const bookmarkletSection = () => section({ key: "bookmarklet", rows: bookmarkletRow() });

/** Only Android puts a web app in its share sheet, and only over HTTPS. */
const canBeSharedTo = () => isSecureContext && navigator.userAgent.includes("Android");

/** @param {string | undefined} address @param {() => void} paste */
export const waysRound = (address, paste) =>
  section({
    key: "ways",
    title: text.title,
    rows: [
      address && row({
        key: "open",
        title: text.open,
        note: text.openHint,
        action: { kind: "action", icon: "eye", run: () => open(address, "_blank", "noreferrer") },
      }),
      row({
        key: "paste",
        title: text.paste,
        action: { kind: "action", icon: "copy", run: paste },
      }),
      bookmarkletRow(),
      canBeSharedTo() && row({
        key: "share",
        title: text.share,
        note: text.shareHint,
        action: { kind: "none", icon: "share" },
      }),
    ],
  });

/** A shared address may be of something to buy. `/add` left the share in the history's entry.
 * @param {Draft} draft */
export function toListInstead(draft) {
  const shared = new URLSearchParams(history.state?.shared);
  const address = shared.get("shared");
  const onclick = () => {
    draft.finish();
    leaveFor(`/add?${shared}`);
  };
  return address === draft.source.typed &&
    button({ label: importing.toList, look: "plain", icon: "basket" }, { onclick });
}
