import { button } from "../../ui/button.js";
import { create, h } from "../../ui/dom.js";
import { filePicker } from "../../ui/file-picker.js";
import { Preference } from "../../ui/preference.js";
import { openSheet } from "../../ui/sheet.js";
import { importing } from "../../words/import.js";
import { ListPicks } from "./list-picks.js";
import { server, whyNot } from "./server.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */

const text = importing.list;

/** Kept until its items are on the list. */
const draft = new Preference("importListDraft", "");

/** Asks for a list as text or as a file, and then which of its items to add.
 * @param {Session} session @param {Store} store */
export function openListImport(session, store) {
  const box = create("textarea", { rows: 7, dir: "auto", oninput: () => draft.value = box.value });
  box.value = draft.value;

  /** @param {Blob} list @param {() => void} [onAdded] */
  async function read(list, onAdded) {
    const outcome = await server.readList(list);
    if (outcome.kind !== "done") return whyNot(outcome);
    const { items, warnings } = outcome.body;
    if (items.length === 0) return [text.noItems, ...warnings].join(" ");
    // The sheet may have been cancelled meanwhile.
    if (box.closest("dialog")?.open) new ListPicks(session, store, outcome.body, onAdded);
  }

  openSheet({
    title: text.title,
    content({ confirm }) {
      const picker = filePicker("list-file", {}, ([file]) => confirm(() => read(file)));
      return [
        h("label", { class: "field" }, h("span", {}, text.box), box),
        button({ label: text.choose, look: "tinted", icon: "import" }, { onclick: picker.open }),
        picker.input,
      ];
    },
    confirm: { label: text.next, look: "filled" },
    onConfirm: async () =>
      box.value.trim() === ""
        ? text.nothing
        : await read(new Blob([box.value]), () => draft.value = ""),
  });
}
