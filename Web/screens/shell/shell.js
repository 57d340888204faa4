import { closeDialogs } from "../../ui/dialog.js";
import { render } from "../../ui/dom.js";
import { goBack } from "../../ui/navigation.js";
import { useShortcuts } from "../../ui/shortcuts.js";
import { showToast } from "../../ui/toast.js";
import { words } from "../../words.js";
import { noteDetour } from "../join/detour.js";
import { ListScreen } from "../list/screen.js";
import { linesToGet, showBadge } from "../sharing/badge.js";
import { waitingPage } from "../status/status.js";
import { chooseStore, currentStore } from "../stores/menu.js";
import { Foot } from "./foot.js";
import { screens } from "./screens.js";
import { ScrollMemory } from "./scroll.js";
import { appShortcuts } from "./shortcuts.js";
import { Sidebar } from "./sidebar.js";

/** @import { Session } from "../../session.js" */
/** @import { Entry, Screen } from "./screens.js" */

/** Shows the screen that the address names, with the sidebar beside it and the foot below. */
export class Shell {
  #session;
  #root;
  #sidebar;
  #foot;
  #scroll;
  /** Outlives its visits, so that what was typed in it is still there on coming back. */
  #list;
  /** The list has no entry, and its place is its store.
   * @type {{entry?: Entry, screen: Screen, place?: string} | undefined} */
  #shown;

  /** @param {Session} session @param {HTMLElement} root */
  constructor(session, root) {
    this.#session = session;
    this.#root = root;
    this.#sidebar = new Sidebar(session, () => this.#focusTitle());
    this.#foot = new Foot(session);
    this.#scroll = new ScrollMemory(root);
    this.#list = new ListScreen(session, root);
    root.before(this.#sidebar.element);
    root.after(this.#foot.element);
    addEventListener("popstate", () => this.follow());
  }

  /** Goes where the address says. */
  async follow() {
    const { pathname } = location;
    const entry = screens.find(({ path }) => path === pathname);
    if (!entry) return this.#show(this.#list);
    const rows = entry.rows && this.#session.load(...entry.rows);
    const [Loaded] = await Promise.all([entry.load(), rows]).catch(console.warn) ?? [];
    if (pathname !== location.pathname) return;
    if (Loaded) return this.#show(new Loaded(this.#session, this.#root), entry);
    showToast(words.shell.notOpened);
    goBack();
  }

  draw() {
    if (!this.#shown) return;
    const { entry, screen, place } = this.#shown;
    const store = currentStore(this.#session.view.rows);
    noteDetour(this.#session.view.connection);
    this.#sidebar.draw(entry?.width === "full" ? undefined : store, entry?.under);
    this.#foot.draw(entry);
    useShortcuts("app", appShortcuts(this.#session));
    if (store) showBadge(linesToGet(this.#session.view.rows));
    if (store) return this.#scroll.keepingPlace(place ?? store.id, () => screen.draw(store));
    document.title = words.app;
    render(this.#root, waitingPage(this.#session));
  }

  /** @param {Screen} screen @param {Entry} [entry] */
  #show(screen, entry) {
    const left = this.#shown;
    closeDialogs();
    left?.screen.leave?.();
    useShortcuts("screen", []);
    if (!entry) openLinkedStore();
    this.#shown = { entry, screen, place: entry && location.pathname + location.search };
    this.#session.draw();
    if (left) this.#focusTitle();
  }

  /** A screen reader then says where it is, and Tab goes on from the top. */
  #focusTitle() {
    const title = this.#root.querySelector("h1");
    title?.setAttribute("tabindex", "-1");
    title?.focus({ preventScroll: true });
  }
}

/** The store leaves the address, where a reload would undo the next choice of one. */
function openLinkedStore() {
  const id = new URLSearchParams(location.search).get("store");
  if (!id) return;
  chooseStore(id);
  history.replaceState(history.state, "", "/");
}
