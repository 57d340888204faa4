import { h, render } from "../../ui/dom.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { showShortcuts } from "../../ui/shortcuts.js";
import { toasts } from "../../ui/toast.js";
import { words } from "../../words.js";
import { connecting } from "../../words/connect.js";
import { exporting } from "../../words/export.js";
import { guideWords } from "../../words/guide.js";
import { importing } from "../../words/import.js";
import { notifications } from "../../words/notifications.js";
import { barcodesRow } from "../barcodes/settings.js";
import { connectRow } from "../connect/choose.js";
import { openExport } from "../export/household.js";
import { lineActions } from "../list/actions.js";
import { notificationsRow } from "../notifications/settings.js";
import { timeZoneRow } from "../plan/zone.js";
import { currencyRow } from "../prices/currency.js";
import { screenHeader } from "../shell/header.js";
import { themeRows } from "./appearance.js";
import { actions, parts } from "./choices.js";

/** @import { Session } from "../../session.js" */
/** @import { IconName } from "../../ui/icons.js" */
/** @import { Part } from "./choices.js" */

const text = words.settings;

/** @type {{id: Part, icon: IconName}[]} */
const PARTS = [
  { id: "recipes", icon: "book" },
  { id: "plan", icon: "calendar" },
  { id: "pantry", icon: "jar" },
  { id: "prices", icon: "tag" },
  { id: "amounts", icon: "basket" },
  { id: "quickAdd", icon: "sparkle" },
];

export class SettingsScreen {
  #session;
  #root;

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
  }

  draw() {
    const session = this.#session;
    document.title = words.pageTitle(text.title);
    render(
      this.#root,
      screenHeader(session, { title: text.title, back: true }),
      h(
        "main",
        { key: "settings", class: "screen-body" },
        section({
          key: "all",
          title: text.everyone,
          rows: [householdRow(), currencyRow(session), timeZoneRow(session), barcodesRow(session)],
        }),
        section({ key: "device", title: notifications.section, rows: notificationsRow(session) }),
        section({ key: "apps", title: connecting.section, rows: connectRow() }),
        section({ key: "themes", title: text.appearance, rows: themeRows(session.draw) }),
        section({ key: "parts", title: text.shown, rows: this.#partRows() }),
        section({ key: "actions", title: text.lineMenu, rows: this.#actionRows() }),
        section({ key: "data", title: exporting.section, rows: dataRows(session) }),
        section({ key: "about", title: text.about, rows: aboutRows() }),
      ),
      h("footer", { class: "dock bare" }, toasts),
    );
  }

  #partRows() {
    const all = PARTS.map(({ id }) => id);
    return [
      PARTS.map(({ id, icon }) =>
        this.#switch({ ...text.parts[id], icon }, parts.shows(id), (on) => parts.set([id], on))
      ),
      this.#switch(
        { ...text.simple, icon: "list" },
        !all.some(parts.shows),
        (on) => parts.set(all, !on),
      ),
    ];
  }

  #actionRows() {
    return lineActions.map(({ id, icon, label }) =>
      this.#switch({ title: label, icon }, actions.shows(id), (on) => actions.set([id], on))
    );
  }

  /** @param {{title: string, note?: string, icon: IconName}} label @param {boolean} checked
   * @param {(on: boolean) => void} set */
  #switch({ title, note, icon }, checked, set) {
    const onToggle = () => {
      set(!checked);
      this.#session.draw();
    };
    const key = `switch/${title}`;
    return row({ key, title, note, action: { kind: "switch", icon, checked, onToggle } });
  }
}

const householdRow = () =>
  row({
    key: "household",
    title: words.household.title,
    note: text.householdHint,
    action: { kind: "link", icon: "house", href: "/household" },
  });

/** @param {Session} session */
const dataRows = (session) => [
  row({
    key: "import",
    title: importing.title,
    note: importing.hint,
    action: { kind: "link", icon: "import", href: "/import" },
  }),
  row({
    key: "export",
    title: exporting.title,
    note: exporting.hint,
    action: { kind: "action", icon: "share", run: () => openExport(session) },
  }),
];

function aboutRows() {
  const release = document.querySelector("meta[name=release]")?.getAttribute("content") ?? "";
  return [
    row({
      key: "guide",
      title: words.shell.guide,
      note: guideWords.hint,
      action: { kind: "link", icon: "question", href: "/guide" },
    }),
    row({
      key: "shortcuts",
      title: words.shortcuts.title,
      action: { kind: "action", icon: "keyboard", run: showShortcuts },
    }),
    row({
      key: "release",
      title: words.app,
      note: text.release(release),
      action: { kind: "none", icon: "info" },
    }),
  ];
}
