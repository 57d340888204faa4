// The household's time zone, by which the server knows what day it is.

import { plan } from "../../words/plan.js";
import { action } from "../list/line-menu.js";

/** @import { Intent } from "../../features.js" */
/** @import { Session } from "../../session.js" */

/** @param {string} zone @returns {Intent} */
const setting = (zone) => ({ kind: "setTimeZone", args: { zone } });

/** A device that says "UTC" more likely hides its zone than lives there. */
function ownZone() {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone?.includes("/") && !timeZone.startsWith("Etc/") ? timeZone : undefined;
}

/** @param {Session} session */
const householdZone = ({ view: { rows } }) => rows.get("preference", "timeZone")?.value;

/** A household that has none takes this device's. @param {Session} session */
export function firstTimeZone(session) {
  const zone = ownZone();
  return zone && !householdZone(session) ? [setting(zone)] : [];
}

/** For the plan's menu, while this device is in another zone. @param {Session} session */
export function zoneActions(session) {
  const [zone, before] = [ownZone(), householdZone(session)];
  if (!zone || zone === before) return [];
  const place = zone.slice(zone.lastIndexOf("/") + 1).replaceAll("_", " ");
  const run = () =>
    session.submitWithUndo(setting(zone), plan.zone.done(place), setting(before ?? "UTC"));
  return [action("clock", plan.zone.use(place), run)];
}
