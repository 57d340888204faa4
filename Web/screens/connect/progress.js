import { server } from "../household/server.js";

/** @typedef {"waiting" | "unreachable" | "connected" | "revoked"} Progress */

/** A token's first use changes no synced row, so no poke tells of it. */
const INTERVAL = 2000;

/** Reports on a new token until it has been used or revoked. Returns a function that stops that.
 * @param {string} id @param {(progress: Progress) => void} report */
export function watchToken(id, report) {
  let isWatching = true;
  async function look() {
    if (isWatching && !document.hidden) {
      const progress = await progressOf(id);
      if (isWatching) report(progress);
      if (progress === "connected" || progress === "revoked") return;
    }
    if (isWatching) setTimeout(look, INTERVAL);
  }
  setTimeout(look, INTERVAL);
  return () => void (isWatching = false);
}

/** @param {string} id @returns {Promise<Progress>} */
async function progressOf(id) {
  const outcome = await server.household();
  if (outcome.kind !== "done") return "unreachable";
  const device = outcome.body.members.flatMap(({ devices }) => devices).find((it) => it.id === id);
  if (!device) return "revoked";
  return device.lastSeenAt === device.createdAt ? "waiting" : "connected";
}
