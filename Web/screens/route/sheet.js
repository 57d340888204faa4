import { h } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { openPanel } from "../../ui/panel.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { openSheet } from "../../ui/sheet.js";
import { words } from "../../words.js";
import { isManual, learnedFrom } from "../list/route.js";
import { headingText, sectionsOf } from "../list/sections.js";
import { stopsOf } from "./stops.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */

const text = words.route;

/** A store's whole walking order, and how it is kept.
 * @param {Session} session @param {Store} opened */
export function openRoute(session, opened) {
  const store = () => session.view.rows.get("store", opened.id) ?? opened;
  openPanel({
    title: text.title(opened.name),
    height: "full",
    head() {
      const { kind, trips } = learnedFrom(session.view.rows, store(), session.view.member);
      return h("p", { class: "hint" }, text.basis[kind](trips));
    },
    body: () => [settings(session, store()), walk(session, store())],
  });
}

/** @param {Session} session @param {Store} store */
function settings(session, store) {
  const ordering = isManual(store) ? "learned" : "manual";
  const onToggle = () => session.submit([{ kind: "editStore", args: { id: store.id, ordering } }]);
  const rows = [
    row({
      key: "manual",
      title: text.manual,
      note: text.manualHint,
      action: { kind: "switch", icon: "sort", checked: isManual(store), onToggle },
    }),
    row({
      key: "reset",
      title: text.reset,
      action: { kind: "danger", icon: "undo", run: () => confirmReset(session, store) },
    }),
  ];
  return section({ key: "settings", rows });
}

/** @param {Session} session @param {Store} store */
function walk(session, store) {
  const stops = stopsOf(session.view.rows, store, session.view.member);
  if (stops.length === 0) {
    return emptyState({ icon: "route", title: text.emptyTitle, text: text.empty });
  }
  return sectionsOf(stops).map(({ key, heading, lines }) =>
    section({
      key,
      title: headingText(heading),
      rows: lines.map(({ item, name, isGuess }) =>
        row({
          key: `item/${item}`,
          title: name,
          detail: isGuess ? text.guessed : undefined,
          action: { kind: "none", icon: isGuess ? "ring" : "pin" },
        })
      ),
    })
  );
}

/** @param {Session} session @param {Store} store */
function confirmReset(session, store) {
  const { rows, member } = session.view;
  const args = { store: store.id, member: member ?? undefined };
  openSheet({
    title: text.resetTitle(store.name),
    content: h(
      "p",
      {},
      `${text.forgets[learnedFrom(rows, store, member).kind]} ${text.afterReset}`,
    ),
    confirm: { label: text.confirmReset, look: "danger" },
    onConfirm: async () =>
      await session.submit([{ kind: "resetRoute", args }]) ? undefined : words.notSaved,
  });
}
