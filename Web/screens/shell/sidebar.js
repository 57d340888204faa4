import { button } from "../../ui/button.js";
import { create, h, render } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { row } from "../../ui/row.js";
import { words } from "../../words.js";
import { linesOf } from "../list/lines.js";
import { openStores } from "../stores/changes.js";
import { addressOf, shownLinks } from "./screens.js";

/** @import { Session } from "../../session.js" */
/** @import { Store } from "../../sync/protocol.js" */

const text = words.shell;

/** Below this width, sidebar.css never shows it, so a phone need not count every store's lines. */
const wide = matchMedia("(min-width: 700px)");

/** The stores and the other screens, on a tablet or a desktop. */
export class Sidebar {
  element = create("nav", { class: "sidebar", "aria-label": words.app, hidden: true });
  #session;
  #skip;

  /** @param {Session} session @param {() => void} skip Moves the focus past it. */
  constructor(session, skip) {
    this.#session = session;
    this.#skip = skip;
    wide.addEventListener("change", () => session.draw());
  }

  /** @param {Store | undefined} current Without one, there is no sidebar.
   * @param {string} [marked] The path of the link that is current. */
  draw(current, marked = location.pathname) {
    this.element.hidden = !current || !wide.matches;
    if (!current || !wide.matches) return render(this.element);
    const stores = openStores(this.#session.view.rows);
    render(
      this.element,
      h(
        "div",
        { class: "skip" },
        button({ label: text.skip, look: "filled" }, { onclick: this.#skip }),
      ),
      h("p", { class: "brand" }, icon("jar"), words.app),
      h("ul", { "aria-label": text.stores }, stores.map((store) => this.#store(store, current))),
      h(
        "ul",
        {},
        shownLinks().map(({ path, title, icon }) =>
          row({
            key: path,
            title,
            action: { kind: "link", icon, href: path, current: marked === path },
          })
        ),
      ),
    );
  }

  /** @param {Store} store @param {Store} chosen */
  #store(store, chosen) {
    const left = linesOf(this.#session.view.rows, store).filter((line) => !line.checked).length;
    const current = location.pathname === "/" && store.id === chosen.id;
    return row({
      key: store.id,
      title: store.name,
      detail: left > 0 ? text.count(left) : undefined,
      action: { kind: "link", icon: "store", href: addressOf(store), current },
    });
  }
}
