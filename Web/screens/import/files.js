import { button } from "../../ui/button.js";
import { withCode } from "../../ui/code.js";
import { h } from "../../ui/dom.js";
import { filePicker } from "../../ui/file-picker.js";
import { icon } from "../../ui/icons.js";
import { bringIntoView } from "../../ui/motion.js";
import { goDeeper } from "../../ui/navigation.js";
import { row } from "../../ui/row.js";
import { section } from "../../ui/section.js";
import { showToast } from "../../ui/toast.js";
import { importing } from "../../words/import.js";
import { layout } from "./draft.js";
import { reportAddress, transfersOf } from "./transfers.js";

/** @import { Session } from "../../session.js" */
/** @import { Transfer } from "./transfer.js" */

const text = importing.files;

/** Choosing or dropping other apps' files, and how each is getting on. */
export class Files {
  #session;
  #transfers;
  #isDragOver = false;

  /** @param {Session} session @param {AbortSignal} signal Ends with the visit. */
  constructor(session, signal) {
    this.#session = session;
    this.#transfers = transfersOf(session);
    this.#transfers.discover();
    for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
      document.addEventListener(type, (event) => this.#drag(event), { signal });
    }
  }

  view() {
    const picker = filePicker("import-files", { multiple: true }, (files) => this.#add(files));
    const { all } = this.#transfers;
    const underWay = all.filter(({ isUnderWay }) => isUnderWay);
    const isBeside = layout.value === "beside";
    const onToggle = () => {
      layout.value = isBeside ? "classic" : "beside";
      this.#session.draw();
    };
    return [
      section({
        key: "apps",
        title: text.title,
        rows: [
          row({
            key: "choose",
            title: text.choose,
            note: text.apps,
            action: { kind: "action", icon: "import", run: picker.open },
          }),
          row({
            key: "layout",
            title: text.beside,
            action: { kind: "switch", icon: "sort", checked: isBeside, onToggle },
          }),
        ],
      }),
      picker.input,
      all.length > 0 && h(
        "section",
        { key: "transfers", class: "transfers" },
        h("h2", {}, text.recent),
        underWay.length > 1 && button({ label: text.stopAll, look: "plain" }, {
          onclick: () => underWay.forEach(stop),
        }),
        all.map((transfer) => this.#card(transfer)),
      ),
      this.#isDragOver && h("p", { class: "drop-here" }, icon("import"), text.drop),
    ];
  }

  /** @param {Transfer} transfer */
  #card(transfer) {
    const { id, name, state, status } = transfer;
    const retry = button({ label: importing.preview.retry, look: "plain" }, {
      "aria-label": text.retryOne(name),
      onclick: () => this.#transfers.retry(transfer),
    });
    return h(
      "div",
      { class: "card transfer" },
      h(
        "ul",
        {},
        row({
          key: `transfer/${this.#transfers.all.indexOf(transfer)}`,
          title: name,
          note: withCode(state.kind === "failed" ? `${status}. ${state.error}` : status),
          detail: id && importing.report.title,
          action: id
            ? { kind: "action", icon: "list", run: () => goDeeper(reportAddress(id)) }
            : { kind: "none", icon: "note" },
        }),
      ),
      state.kind === "unsent" && retry,
      progressOf(transfer),
    );
  }

  /** @param {File[]} files */
  #add(files) {
    this.#transfers.add(files);
    const first = document.querySelector(".transfer");
    if (first) bringIntoView(first);
  }

  /** Dragged text is left to the box. @param {DragEvent} event */
  #drag(event) {
    const { type, dataTransfer, relatedTarget } = event;
    if (!dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const isOver = type === "dragover" || (type === "dragleave" && relatedTarget !== null);
    if (isOver !== this.#isDragOver) {
      this.#isDragOver = isOver;
      this.#session.draw();
    }
    if (type !== "drop") return;
    const items = [...dataTransfer.items].filter(({ kind }) => kind === "file");
    const files = items.filter((item) => !item.webkitGetAsEntry()?.isDirectory);
    if (files.length < items.length) showToast(text.folder);
    this.#add(files.flatMap((item) => item.getAsFile() ?? []));
  }
}

/** @param {Transfer} transfer */
async function stop(transfer) {
  const error = await transfer.stop();
  if (error) showToast(error);
}

/** A bar and Stop, for as long as it is under way. @param {Transfer} transfer */
export function progressOf(transfer) {
  const { name, state } = transfer;
  const onclick = () => stop(transfer);
  return transfer.isUnderWay && h(
    "div",
    { class: "under-way" },
    h("progress", {
      "aria-label": text.progressOf(name),
      max: 1,
      value: "fraction" in state ? state.fraction : 0,
    }),
    button({ label: text.stop, look: "plain" }, { "aria-label": text.stopOne(name), onclick }),
  );
}
