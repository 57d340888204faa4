import { announce } from "../../ui/announce.js";
import { button, iconButton } from "../../ui/button.js";
import { frontDialog } from "../../ui/dialog.js";
import { create, h } from "../../ui/dom.js";
import { fieldError } from "../../ui/field.js";
import { filePicker } from "../../ui/file-picker.js";
import { openPanel, redrawPanels } from "../../ui/panel.js";
import { barcodes as text } from "../../words/barcodes.js";
import { Camera } from "./camera.js";
import { readCode } from "./code.js";
import { Haul } from "./haul.js";
import { readPhoto } from "./reader.js";
import { viewfinder } from "./viewfinder.js";

/** @import { Session } from "../../session.js" */
/** @import { Destination } from "./destination.js" */

/** Lists or stocks products by their barcodes, until it is closed.
 * @param {Session} session @param {Destination} destination */
export function openScanner(session, destination) {
  new Scanner(session, destination).open();
}

class Scanner {
  #title;
  #haul;
  #camera = new Camera((codes) => this.#take(codes), redrawPanels, () => this.#isInFront);
  /** @type {{kind: "ready", error?: string} | {kind: "readingPhoto"}} */
  #state = { kind: "ready" };
  #picker = filePicker("barcode-photo", { accept: "image/*" }, ([file]) => this.#readPhoto(file));
  #box = create("input", {
    type: "text",
    inputmode: "numeric",
    autocomplete: "off",
    enterkeyhint: "enter",
    oninput: () => this.#say(undefined),
  });

  /** @param {Session} session @param {Destination} destination */
  constructor(session, destination) {
    this.#title = text.scanTo[destination.to];
    this.#haul = new Haul(session, destination, (error) => this.#say(error));
  }

  open() {
    const closing = new AbortController();
    const onClose = () => {
      closing.abort();
      this.#camera.stop();
    };
    openPanel({ title: this.#title, height: "full", body: () => this.#view(), onClose });
    document.addEventListener("visibilitychange", () => this.#camera.followVisibility(), {
      signal: closing.signal,
    });
    // A hand scanner types. On a phone, the keyboard would cover the camera's picture.
    if (matchMedia("(pointer: fine)").matches) this.#box.focus();
    this.#camera.start();
  }

  get #isInFront() {
    return frontDialog()?.contains(this.#box) === true;
  }

  #view() {
    const state = this.#state;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#readTyped();
    };
    const isReading = state.kind === "readingPhoto";
    return [
      h(
        "div",
        { class: "scanner" },
        viewfinder(this.#camera),
        h(
          "form",
          { onsubmit },
          h("label", { class: "field" }, h("span", {}, text.digits), this.#box),
          iconButton({ label: text.add, look: "filled", icon: "plus" }, { type: "submit" }),
        ),
        state.kind === "ready" && fieldError(state.error),
        button(
          { label: isReading ? text.readingPhoto : text.photo, look: "tinted", icon: "photo" },
          {
            "aria-disabled": String(isReading),
            onclick: () => isReading || this.#picker.open(),
          },
        ),
        this.#picker.input,
      ),
      this.#haul.view(),
    ];
  }

  #readTyped() {
    const reading = readCode(this.#box.value.trim());
    if ("problem" in reading) return this.#say(text.problems[reading.problem]);
    this.#box.value = "";
    this.#take([reading.code]);
  }

  /** @param {File} file */
  async #readPhoto(file) {
    this.#state = { kind: "readingPhoto" };
    redrawPanels();
    announce(text.readingPhoto);
    const sighting = await readPhoto(file);
    if (!this.#box.isConnected) return;
    if ("error" in sighting) return this.#say(sighting.error);
    if (sighting.codes.length === 0) return this.#say(text.noneInPhoto);
    await this.#take([...new Set(sighting.codes)]);
  }

  /** @param {string[]} codes */
  async #take(codes) {
    this.#say(undefined);
    for (const code of codes) await this.#haul.take(code);
  }

  /** @param {string | undefined} error */
  #say(error) {
    this.#state = { kind: "ready", error };
    redrawPanels();
  }
}
