import { words } from "../words.js";
import { createDialog } from "./dialog.js";
import { create, h, render } from "./dom.js";
import { CONTROL } from "./focus.js";
import { Grabber } from "./grabber.js";
import { openMenu } from "./menu.js";

/** @import { Child } from "./dom.js" */
/** @import { Height } from "./grabber.js" */

/** What closing a sheet would lose. Unless it is nothing, a tap outside does not close it, and
 * typing is discarded only after asking.
 * @typedef {"nothing" | "reading" | "typing"} Stake */

/**
 * @typedef {object} FrameOptions
 * @property {string} title
 * @property {"fitted" | "panel"} kind At half height, a fitted sheet is as tall as its content.
 * @property {Height} [height] To begin with.
 * @property {() => Stake} [atStake]
 * @property {() => void} [onClose]
 */

/** The one sheet under `openSheet`, `showSheet` and `openPanel`. It rises from the bottom of a
 * phone, and is a card in the middle of anything wider. */
export class SheetFrame {
  #title;
  #dialog;
  #grabber;
  #content = create("div", { class: "sheet-content" });

  /** @param {FrameOptions} options */
  constructor({ title, kind, height = "half", atStake = () => "nothing", onClose }) {
    this.#title = title;
    this.#dialog = createDialog({
      class: `sheet ${kind}`,
      "aria-label": title,
      onclose: onClose,
      oncancel: (/** @type {Event} */ event) => {
        if (atStake() !== "typing") return;
        event.preventDefault();
        this.#askToDiscard();
      },
    }, () => atStake() === "nothing");
    this.#grabber = new Grabber(this.#dialog, height);
    this.#dialog.append(this.#grabber.button, this.#content);
  }

  /** The first call opens it, with the focus on the first control of a form or else on the title.
   * @param {Child} content @param {Child} [accessory] Beside the title. */
  draw(content, accessory) {
    const isFirst = !this.#content.hasChildNodes();
    const heading = h("h2", { tabindex: -1, dir: "auto" }, this.#title);
    render(this.#content, h("div", { class: "sheet-title" }, heading, accessory), content);
    if (!isFirst) return;
    const first = this.#content.querySelector(`:scope > form :is(${CONTROL})`);
    (first ?? this.#content.querySelector("h2"))?.setAttribute("autofocus", "");
    this.#dialog.showModal();
  }

  close = () => this.#dialog.close();

  scrollToTop = () => this.#content.querySelector(".sheet-body")?.scrollTo(0, 0);

  #askToDiscard() {
    const { unsaved, keepEditing, discard } = words.sheet;
    openMenu(this.#content.children[0], unsaved, [[
      { kind: "action", icon: "pencil", label: keepEditing, run() {} },
      { kind: "danger", icon: "bin", label: discard, run: this.close },
    ]]);
  }
}
