import { h } from "../../ui/dom.js";
import { selectField } from "../../ui/field.js";
import { row } from "../../ui/row.js";
import { openSheet } from "../../ui/sheet.js";
import { ownZone } from "../../sync/zone.js";
import { words } from "../../words.js";
import { timeZone as text } from "../../words/time-zone.js";

/** @import { Session } from "../../session.js" */

/** @param {Session} session */
const zoneOf = (session) => session.view.rows.get("preference", "timeZone")?.value ?? ownZone();

/** "America/Los_Angeles" as "Los Angeles, America", since people look for the city.
 * @param {string} zone */
const nameOf = (zone) => zone.replaceAll("_", " ").split("/").reverse().join(", ");

/** The household's time zone, as a row of Settings. @param {Session} session */
export const timeZoneRow = (session) =>
  row({
    key: "timeZone",
    title: text.title,
    note: nameOf(zoneOf(session)),
    action: { kind: "action", icon: "clock", run: () => openZones(session) },
  });

/** @param {Session} session */
function openZones(session) {
  const current = zoneOf(session);
  const options = [...new Set([current, ownZone(), "UTC", ...Intl.supportedValuesOf("timeZone")])]
    .map((zone) => ({ value: zone, label: nameOf(zone) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  openSheet({
    title: text.title,
    content: [
      selectField(text.label, { name: "zone", value: current, options }),
      h("p", { class: "hint" }, text.hint),
    ],
    confirm: { label: words.save, look: "filled" },
    async onConfirm(value) {
      const args = { zone: value("zone") };
      return await session.submit([{ kind: "setTimeZone", args }]) ? undefined : words.notSaved;
    },
  });
}
