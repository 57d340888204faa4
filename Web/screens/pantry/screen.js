import { h, render } from "../../ui/dom.js";
import { emptyState } from "../../ui/empty.js";
import { words } from "../../words.js";
import { pantry as text } from "../../words/pantry.js";
import { screenHeader } from "../shell/header.js";

/** @import { Session } from "../../session.js" */

export class PantryScreen {
  #session;
  #root;

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
  }

  draw() {
    document.title = words.pageTitle(words.shell.pantry);
    render(
      this.#root,
      screenHeader(this.#session, { title: words.shell.pantry }),
      h("main", { class: "screen-body" }, emptyState({ icon: "jar", ...text.empty })),
    );
  }
}
