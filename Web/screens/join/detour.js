// Someone who opens `/add?text=…` and has to join first comes back to it, even from another tab.

import { Preference } from "../../ui/preference.js";

/** @import { Connection } from "../../sync/engine.js" */

export const afterJoining = new Preference("afterJoining", "/");

/** @param {Connection} connection */
export function noteDetour({ kind }) {
  const { pathname, search } = location;
  if (kind === "online") afterJoining.value = "/";
  else if (kind === "signedOut" && pathname === "/add") afterJoining.value = pathname + search;
}
