import { closeDialogs } from "../../ui/dialog.js";
import { render } from "../../ui/dom.js";
import { ListScreen } from "../list/screen.js";
import { waitingPage } from "../status/status.js";
import { currentStore } from "../stores/menu.js";
import { screens } from "./screens.js";

/** @import { Session } from "../../session.js" */
/** @import { Screen } from "./screens.js" */

/** Shows the screen that the address names. */
export class Shell {
  #session;
  #root;
  /** Outlives its visits, so that what was typed in it is still there on coming back. */
  #list;
  /** @type {Screen | undefined} */
  #screen;

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    this.#list = new ListScreen(session, root);
    addEventListener("popstate", () => this.follow());
  }

  async follow() {
    const { pathname } = location;
    const entry = screens.find(({ path }) => path === pathname);
    const Loaded = entry && await entry.load();
    if (pathname !== location.pathname) return;
    closeDialogs();
    this.#screen?.leave?.();
    this.#screen = Loaded ? new Loaded(this.#session, this.#root) : this.#list;
    this.#session.draw();
  }

  draw() {
    const store = currentStore(this.#session.view.rows);
    if (store) this.#screen?.draw(store);
    else render(this.#root, waitingPage(this.#session));
  }
}
